/** In these files each "lorry" must be fixed, each "wagon" reported and left as it is, and each "van" passed over. */
import { describe, expect, test } from 'vitest';
import { terminal } from '../support/cli';

const GLOSSARY = { 'kg/truck.md': '# truck\n\navoid:: lorry, wagon, van, goods carrier\n' };

async function reported(files, targets = []) {
  const { run, read } = terminal({ ...GLOSSARY, ...files });
  const { stdout } = await run(['check', ...targets]);
  const places = Array.from(stdout.matchAll(/^(\S+:\d+:\d+): /gm), ([, place]) => place);
  const fixed = async () => {
    await run(['check', '--fix', ...targets]);
    return Object.fromEntries(Object.keys(files).map((name) => [name, read(name)]));
  };
  return { places: places.sort(), fixed };
}

async function holds(files, targets) {
  const entries = Object.entries(files);
  const expected = entries.flatMap(([name, text]) =>
    text
      .split('\n')
      .flatMap((line, at) =>
        Array.from(line.matchAll(/lorry|wagon/gi), ({ index }) => `${name}:${at + 1}:${index + 1}`),
      ),
  );
  const { places, fixed } = await reported(files, targets);
  expect(places).toEqual(expected.sort());
  expect(await fixed()).toEqual(
    Object.fromEntries(entries.map(([name, text]) => [name, text.replaceAll('lorry', 'truck')])),
  );
}

describe('check --fix in code', () => {
  test('leaves strings, whatever marks they hold', () =>
    holds({
      'a.py': 'QUERY = """\nselect id from van\n"""\n# The lorry is here.\n',
      'a.sh': 'cat > o <<END\n# The van list\nEND\n# The lorry is here.\n',
      'a.js': 'raw.replace(/\\/*$/, "");\nconst l = "big van sale";\n// The lorry is here.\n',
      'a.rb': 'f(<<~A)\n  # The van is here.\nA\n# The lorry is here.\n__END__\n# The van is here.\n',
      'a.vue':
        '<!-- The lorry is here. -->\n<script lang="ts">\nlet a: "// The van";\n// The lorry is here.\n</script>\n',
      'a.astro': '---\n// The lorry is here.\nconst a = `\n<!-- The van is here. -->`;\n---\n<p>Hello</p>\n',
      'crlf.kt': '/*\r\n * The lorry is here.\r\n */\r\nval a = """\r\n// The van is here.\r\n"""\r\n',
    }));

  test('takes only a first statement for a docstring', () =>
    holds({
      'a.py':
        '#!/usr/bin/python\n"""The lorry is here."""\n\n\nclass A:\n    """The lorry is here."""\n\n    def f(a={1: """A van."""}):\n        # First.\n        """The lorry is here."""\n        yield\n',
      'b.py': 'def f():\n    """The van is %s.""" % a\n\nif a:\n    """The van is here."""\n',
    }));

  test('only warns where no parser vouches for a comment', () =>
    holds({
      'broken.js': '// The lorry is here.\nlet a;\nlet = = );\n// The wagon is here.\n',
      'ci.yml': '# The lorry is here.\nrun: |\n  # The wagon is here.\n  make van\n',
      'a.sql': 'do $$ begin\n-- The wagon is here.\nend $$;\n-- The lorry is here.\n',
      'a.pl': '=head1 NAME\n\nThe wagon is here.\n\n=cut\n# The lorry is here.\n',
      'a.ex': '# The wagon is here.\n',
      'a.tf': '# The wagon is here.\na = "# The van"\n',
      'a.svelte': '<a on={() => {\n  // The wagon is here.\n}}></a>\n',
    }));

  test('leaves what a tool reads', () =>
    holds({
      'a.go':
        'package a\n\n// #include <van.h>\n// The van is here.\nimport "C"\n\n// The lorry is here.\n//\n//go:embed van\n// +kubebuilder:resource:path=van\nvar a string\n\nfunc Example() {\n\t// Output:\n\t// The van is here.\n}\n',
      'a.js':
        '/* global van, b */\n/// <reference types="van" />\n// eslint-disable-next-line van\n// SPDX-FileCopyrightText: The van\n//# sourceMappingURL=van\n',
      'a.py': '# coding: van\na = 1  # type: van\nb = 2  # The lorry is here. noqa: van\n# pylint: disable=van\n',
      'b.js': '// mode: the kind of wagon that we use\n',
      'a.rb': '# frozen_string_literal: van\n# rubocop:disable van\n',
      'a.sh': '#!/opt/van bash\n# shellcheck source=van\n',
    }));

  test('leaves examples', () =>
    holds({
      'a.rs':
        '/// The lorry is here.\n///\n/// ```\n/// for part in van {}\n/// ```\n///\n/// The lorry is here.\nfn f() {}\n',
      'a.go': 'package a\n\n// The lorry is here.\n//\n//\tthe van\n//\n// The lorry is here.\nvar a = 1\n',
      'a.py':
        'def f():\n    """The lorry is here::\n\n        the van\n\n    >>> f()\n    the van\n\n    .. code-block:: text\n\n        the van\n\n    .. note::\n\n        The lorry is here.\n    """\n',
      'a.js': '/**\n * @example\n * the van\n * @returns The lorry is here.\n */\n',
      'a.java':
        '/** See <code>the van</code>, {@code the van} and <pre>\n * the van\n * </pre> The lorry is here. */\n',
    }));

  test('leaves types and the names of parameters', () =>
    holds({
      'a.js':
        '/**\n * @param {{\n *   a: van\n * }} van The lorry is here.\n * @param {van} [van] The lorry is here.\n */\n',
      'a.php': '<?php\n/** @param van $van The lorry is here. */\n',
      'a.cpp': '/// \\param[in] van The lorry is here.\n',
      'a.rb': '# @param van [van] The lorry is here.\n# See +van+.\n',
      'a.rs': '/// See [van] and [this](van).\n/// The lorry is here.\nfn f() {}\n',
      'sphinx.py': '"""See :class:`van`.\n\n:param van: The lorry is here.\n:rtype: van\n"""\n',
      'google.py':
        '"""Go.\n\nArgs:\n    van (van): The lorry is here.\n        The lorry is here.\n    other_name: The lorry is here.\n"""\n',
      'numpy.py': '"""Go.\n\nParameters\n----------\nvan : van\n    The lorry is here.\n"""\n',
    }));

  test("leaves the name that opens a Go comment, and rustdoc's headings", async () => {
    const { places } = await reported({
      'kg/words.md': '# protection\n\navoid:: safety\n',
      'a.go': 'package a\n\n// Van is here.\nfunc Van() {}\n',
      'a.rs': '/// # Safety\n///\n/// The safety is here.\nfn f() {}\n',
    });
    expect(places).toEqual(['a.go:4:6', 'a.rs:3:9']);
  });

  test('only warns in code that is commented out, and in a licence', () =>
    holds({
      'a.js': '// const a = wagon;\n// return wagon\n\n// The lorry is here.\n',
      'a.sh': '# cp -r wagon "$HOME"\n',
      'a.yml': '# image: wagon\n',
      'a.c': '/* Copyright (c) 2020 Us\n * The wagon is here. */\n',
    }));

  test('finds a term that is wrapped over two lines of one comment', async () => {
    const { places } = await reported({
      'a.js': '// We hired the goods\n// carrier today.\n',
      'b.js': '/**\n * We hired the goods\n * carrier today.\n */\n',
      'c.py': 'a = 1  # We hired the goods\n# carrier today.\n',
    });
    expect(places).toEqual(['a.js:1:17', 'b.js:2:17']);
  });

  test('does not write a name that would close the comment', async () => {
    const files = { 'a.js': '/* The glob is here. */\n', 'a.py': '"""The quote is here."""\n' };
    const names = { 'kg/glob.md': '# a*/b\n\navoid:: glob\n', 'kg/quote.md': '# a"""b\n\navoid:: quote\n' };
    const { places, fixed } = await reported({ ...files, ...names });
    expect(places).toEqual(['a.js:1:8', 'a.py:1:8']);
    expect(await fixed()).toMatchObject(files);
  });

  test('heeds an ignore comment, however far it is from the term', () =>
    holds({
      'a.js': '// The van is here.\nlet a;\n\nlet b;\n\n// terraphim-ignore-file: van\n',
      'b.js': '// Some words.\n// terraphim-ignore\n// The van is here.\n// The lorry is here.\n',
    }));
});

describe('check --fix edits only what reads as prose', () => {
  test('which an ordinary comment does', () =>
    holds({
      'a.js':
        '// TODO: wash the lorry\n\n// Note: the lorry is late\n\n// wait for lorry\nf([ // The lorry is late.\n]);\n',
      'a.sh': '# load the lorry first\n\n# Whoever comes in last at night has to wash and load every\n# big lorry\n',
      'a.sql': '-- Select the lorry first.\nselect 1; -- one row for each lorry\n',
      'a.kt': 'val `a` = b[0] // The lorry is late [1].\n',
    }));

  test('and not a query or a command', () =>
    holds({
      'a.sql':
        '/*!40000 ALTER TABLE van DISABLE KEYS */;\nselect /*+ INDEX(a van) */ 1;\n-- select id from wagon\n-- drop table wagon\n-- Select a from wagon\n',
      'a.sh': '# Install it\n# apt install wagon\n',
    }));

  test('and not a template tag', () =>
    holds({
      'a.html':
        '<!-- {% include van %} -->\n<!-- {{ template van }} -->\n<!-- ko if: van -->\n<!-- The lorry is <%= the\nvan %>. -->\n',
      'a.yml': '# {{ include the van }}\n',
    }));

  test('and not a field that a tool reads', () =>
    holds({
      'a.sh':
        '#!/usr/bin/env nix-shell\n#! nix-shell -i bash -p van\n# Provides: wagon\n# Required-Start: wagon\n# PROVIDE: wagon\n',
      'a.php': '<?php\n/*\nPlugin Name: The wagon\nText Domain: wagon\n*/\n',
      'a.go': 'package a\n\n// @Tags wagon\n// ENUM(car, wagon)\ntype a int\n',
      'a.ps1': '<#\n.PARAMETER van\nThe lorry is late.\n.EXAMPLE\nGet-A the wagon\n.NOTES\nThe lorry is late.\n#>\n',
    }));

  test('and not what a test expects or a program prints', () =>
    holds({
      'a.c':
        '// CHECK: The wagon is late.\n// CHECK-NEXT: The wagon is late.\nint a; // expected-error {{The van is late.}}\n',
      'a.rs': 'fn a() {} //~ ERROR the wagon is late\n//~^ ERROR the wagon is late\n',
      'a.js': 'f(); //=> the wagon\ng(); // Prints: The wagon is late.\n',
      'a.rb': 'f # => The wagon is late.\n',
    }));

  test('and not a docstring that a tool parses', () =>
    holds({
      'a.py': 'def f():\n    """The lorry is late.\n\n    ---\n    summary: The wagon is late.\n    """\n',
      'b.py': 'def p_a(p):\n    """expr : a wagon\n            | the wagon"""\n',
      'a.js': '/**\n * @openapi\n * summary: The van is late.\n */\n',
    }));

  test('and not what a generator writes or reads', () =>
    holds({
      'a.go': '// Code generated by a. DO NOT EDIT.\n\npackage a\n\n// The wagon is late.\nvar a int\n',
      'a.js': '/** @generated */\n\n// The wagon is late.\n',
      'a.txt': 'Generated by a. Do not edit.\n\nThe wagon is late.\n',
      'b.go':
        'package a\n\n// The lorry is late.\nconst A T = 1 // The wagon is late.\n\nvar b int\n\n//go:generate stringer -type=T -linecomment\n',
    }));

  test('and not a token that holds a comment mark', () =>
    holds({
      'a.pl': 'if (m#the van is#) {}\ns#The van is late#the van#;\n@a = qw#a van b#; # The lorry is late.\n',
      'a.ps1': 'echo a#The wagon is late.\necho (a)#The wagon is late.\n',
      'a.kt': 'fun `a // The wagon is late.`() {}\n',
      'a.lua': 's = "a\\z\n -- The van is late."\n-- The lorry is late.\n',
      'a.sql': 'select [a -- The wagon is late.]\n',
      'a.scala': '// The lorry is late.\nval s = <a>\n// The wagon is late.\n</a>\n',
    }));

  test('and not the data in a text file', () =>
    holds({
      'deps.txt': 'flask==1\nwagon\nrich\n',
      'settings.txt': 'name = wagon\ntitle = The wagon is late.\n',
      'notes.txt': 'The lorry is late. Run:\n\n    $ npm install wagon\n    drive the wagon\n\n- wash the lorry\n',
      'testdata/a/out.txt': 'The wagon is late.\n',
      'pkg/tests/data/out.txt': 'The wagon is late.\n',
      'src/test/resources/out.txt': 'The wagon is late.\n',
      'out.golden.txt': 'The wagon is late.\n',
    }));
});

describe('a file that is not plain text', () => {
  const files = {
    'requirements-dev.txt': 'van\n# The wagon is here.\n',
    'constraints.txt': 'van\n',
    'CMakeLists.txt': 'project(van)\n',
    'robots.txt': 'Disallow: /van\nUser-agent: van\n',
    'LICENSE.txt': 'The van is here.\n',
    Makefile: '# The wagon is here.\nall:\n\tcc -o wagon main.c\n',
    Dockerfile: '# The lorry is here.\nRUN a # The van is here.\n',
    Gemfile: '# The lorry is here.\ngem "van"\n',
    Procfile: 'web: run the van\n',
    CODEOWNERS: '* van\n',
  };

  test('is read by its comments in a folder', () => holds(files));

  test('is read the same when it is named, and a guess at text is never edited', () => {
    const all = {
      ...files,
      LICENSE: 'The van is here.\n',
      README: 'The lorry is here.\n',
      hostnames: 'The wagon is here.\n',
      tool: '#!/usr/bin/env python3\n# The lorry is here.\na = "van"\n',
    };
    return holds(all, Object.keys(all));
  });
});

describe('odd input costs only itself', () => {
  test.each([200, 20_000])('a Python comment of %i lines', (lines) =>
    holds({ 'a.py': `# The lorry is late.\nx=1\n${'# A note here.\n'.repeat(lines)}` }),
  );

  test.each([
    ['a string of 8.5 MB', 'a.js', `let a = "中${'a'.repeat(8_500_000)}";`],
    ['50,000 backticks', 'a.js', `// ${'`'.repeat(50_000)}`],
  ])('%s', (_, name, odd) => holds({ [name]: `// The lorry is here.\n\n${odd}\n\n// The lorry is here.\n` }));

  test.each([
    ['escaped JSON in YAML', 'a.yml', '#', `a: ${'{\\"id\\":1},'.repeat(20_000)}`],
    ['operators without end', 'a.js', '//', '<!--'.repeat(20_000)],
    ['substitutions without end', 'a.sh', '#', '$('.repeat(50_000)],
    ['a line of many tokens', 'a.rb', '#', 'a / '.repeat(50_000)],
  ])('%s still leave the comments read', (_, name, mark, odd) =>
    holds({ [name]: `${odd}\n\n${mark} The wagon is here.\n` }),
  );
});
