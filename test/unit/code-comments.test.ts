import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseStructure } from '../../server/src/core/documents/formats/format';
import { documentFormatOf } from '../../server/src/core/documents/formats/index';
import { contains, spansOf } from '../../server/src/core/text/span';
import { caseCount } from '../support/case-count';
import { FILE_NAMES, programs } from './code-programs';

const DRAW = {
  seed: Number(process.env.SEED ?? 13),
  numRuns: Number(process.env.RUNS ?? caseCount({ sample: 20, inCi: 300 })),
};

const runsOf = ({ blocks }) => blocks.flatMap(({ runs }) => runs);

describe.each(FILE_NAMES)('a generated %s', (name) => {
  const format = documentFormatOf(name);

  it('has each comment read, and can be edited nowhere else', () => {
    let editableWords = 0;
    const holds = ({ text, comments }) => {
      const runs = runsOf(parseStructure(text, format));
      const editable = runs.filter(({ limit }) => limit !== 'read-only');
      for (const word of spansOf(text, 0, /\w+/g)) {
        const isInComment = comments.some((comment) => contains(comment, word));
        const isEditable = editable.some((run) => contains(run, word));
        if (isEditable) editableWords++;
        if (!isInComment) expect(isEditable, `editable at ${word.start}`).toBe(false);
        else if (text.startsWith('lorry', word.start))
          expect(
            runs.some((run) => contains(run, word)),
            `read at ${word.start}`,
          ).toBe(true);
      }
    };
    fc.assert(fc.property(programs(name), holds), DRAW);
    expect(editableWords).toBeGreaterThan(DRAW.numRuns);
  });

  it('gives a comment the same runs when it is parsed only that far', () => {
    const holds = ({ text }) => {
      const [first] = parseStructure(text, format).blocks;
      fc.pre(first !== undefined);
      expect(parseStructure(text, format, undefined, [first]).blocks[0]).toEqual(first);
    };
    fc.assert(fc.property(programs(name), holds), DRAW);
  });
});

it('parses again only around an edit, to the same result', () => {
  const format = documentFormatOf('a.js');
  const before = '// The lorry is here.\nfunction f(a) {\n  return g(a, "b");\n}\n\n'.repeat(400);
  const after = before.replace('"b"', '`\n// The lorry is not.\n`');
  const earlier = parseStructure(before, format);
  const [again, afresh] = [parseStructure(after, format, earlier), parseStructure(after, format)];
  expect({ ...again, parserState: 0 }).toEqual({ ...afresh, parserState: 0 });

  const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
  const old = new Set(nodesOf(earlier.parserState.lexer.tree));
  expect(nodesOf(again.parserState.lexer.tree).some((node) => old.has(node))).toBe(true);
});
