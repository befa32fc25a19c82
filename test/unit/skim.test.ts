import { expect, test } from 'vitest';
import { parseStructure, skimStructure } from '../../server/src/core/documents/formats/format';
import { documentFormatOf } from '../../server/src/core/documents/formats/index';
import { caseCount } from '../support/case-count';

/** A comment's mark in a string, and a quote in a comment, in each kind of string that the language has. */
const PROGRAMS = {
  'a.ts': [
    '#!/usr/bin/env node',
    'const one = \'no // comment\', two = "nor \\" /* this"; // It\'s one.',
    'const three = `shown // ${inner({ key: `deep ${deeper}` }) /* Two. */} shown \\` still`;',
    "const four = /['/]hidden\\//g.test(half / other), five = six / seven; // Three's last.",
  ],
  'a.jsx': ['const one = <p title="no // comment">{two /* One. */}</p>; // Two.'],
  'A.java': ['/** It\'s "one. */', 'class A { char one = \'"\'; String two = """\n  no // " comment\n  """; }// Two.'],
  'a.go': ['package one', "var two, three = `no \\ // comment\n\\`, '\"' // It's one."],
  'a.rs': ['fn one<\'a>(two: &\'a str) { three(r#"no " // comment"#, \'"\', "nor\n// this"); } // It\'s one.'],
  'a.cpp': ['auto one = R"x(no )" // comment)x"; char two = \'"\'; int three = 1\'000; // It\'s one.'],
  'a.py': ['def one():', '    r"""It\'s one."""', "    return f\"no # comment\", '''nor\n# this'''  # Two."],
  'a.css': ['.one { content: "no /* comment"; } /* It\'s one. */'],
};

test.each(Object.entries(PROGRAMS).flatMap(([name, lines]) => ['\n', '\r\n'].map((end) => [name, lines.join(end)])))(
  'skimming %s finds the comments and the names that its grammar does',
  (name, text) => {
    const [skimmed, parsed] = [skimStructure, parseStructure].map((read) => {
      const { blocks, code } = read(text, documentFormatOf(`/project/${name}`));
      return {
        comments: blocks.map(({ start, end }) => text.slice(start, end)),
        names: code.flatMap(({ start, end }) => text.slice(start, end).match(/\w\w+/g) ?? []),
      };
    });
    expect(parsed.comments).not.toEqual([]);
    expect(skimmed).toEqual(parsed);
  },
);

test.each(['`${', '"\\', '=/[', '/*', '"""', 'r#"'])('a program of nothing but %s is skimmed to its end', (opening) => {
  const text = opening.repeat(caseCount({ sample: 20_000, inCi: 100_000 }));
  for (const name of Object.keys(PROGRAMS))
    expect(skimStructure(text, documentFormatOf(`/project/${name}`)).unread).toEqual([]);
});
