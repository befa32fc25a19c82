/** Our own parsers on generated text: none may throw, and what they return lies inside what they were given. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { completeAt } from '../../server/src/core/features/completion/completion';
import { Analysis } from '../../server/src/core/match/analysis';
import { documentFormatOf } from '../../server/src/core/documents/formats/index';
import { findingsIn } from '../../server/src/core/features/diagnostics/findings';
import { quickFixesAt } from '../../server/src/core/features/diagnostics/quick-fixes';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { matcherOf } from '../../server/src/core/match/graph-matcher';
import { hoverAt } from '../../server/src/core/features/hover/hover';
import { MARKDOWN_HOVER } from '../../server/src/core/features/hover/styles';
import { parseConfig } from '../../server/src/project/config/config-file';
import { caseCount } from '../support/case-count';

const RUN = {
  seed: Number(process.env.SEED ?? 20261225),
  numRuns: Number(process.env.RUNS ?? caseCount({ sample: 100, inCi: 1000 })),
};

const PIECES = [
  ...['\n', '\n', '\n\n', '\r\n', ' ', ' ', '\t', '# ', '## ', '### ', '- ', '> ', '---\n', '```', '|', '|-|-|\n'],
  ...['synonyms:: ', 'avoid:: ', 'related:: ', 'aliases: ', 'checklist:: ', 'checklist: ', 'url:: ', 'applies-to:: '],
  ...['**', ':', ',', '、', '"', "'", '[', ']', '](', ')', '[[', ']]', '`', '$', '{', '}', '<', '>', '\\', '%', '*'],
  ...['!!! a "', ':::', '{note}', '///', '{%', '%}', '{{<', '>}}', '<A ', '$$', 'export ', 'title: ', '    ', '[^'],
  ...['<!--', '-->', '//', '/*', '*/', '<script>', '"""', 'terraphim-ignore', 'code_review', '__proto__', 'kg:'],
  ...[
    'bill',
    'a basket',
    'credit no',
    'oldBasketId',
    'tests',
    'not',
    '請求書',
    'e\u0301',
    'İ',
    '😀',
    '\uD83D',
    '\u200B',
  ],
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
const SHOP = [
  parseGraphFile('/w/kg/invoice.md', '# Invoice\nsynonyms:: bill, 請求書\navoid:: basket'),
  parseGraphFile('/w/kg/credit-note.md', '# Credit Note'),
];
const CONTEXT = {
  root: '/w',
  linkFormat: 'markdown',
  severities: {},
  graphFolders: ['/w/kg'],
  rewriteRules: [],
  fileExists: () => true,
};

/** Runs every feature at one place, and returns how many spans they gave. */
function exercise(path, source, graph, place) {
  const analysis = new Analysis({ text: source, path, format: documentFormatOf(path) }, graph, CONTEXT);
  const offset = place % (source.length + 1);
  const spans = [
    ...analysis.mentions,
    ...findingsIn(analysis),
    ...completeAt(analysis, offset),
    ...quickFixesAt(analysis, { start: offset, end: offset }).flatMap((fix) => fix.edits ?? []),
    hoverAt(analysis, offset, () => undefined, MARKDOWN_HOVER) ?? [],
  ].flat();
  expect(spans.filter(({ start, end }) => !(0 <= start && start <= end && end <= source.length))).toEqual([]);
  return spans.length;
}

describe('any text', () => {
  it.each(['a.md', 'a.mdx', 'a.txt', 'a.ts', 'a.py', 'a.svelte', 'COMMIT_EDITMSG'])('is read as %s', (name) => {
    const graph = buildGraph(SHOP);
    let spans = 0;
    fc.assert(
      fc.property(text, fc.nat(), (source, place) => void (spans += exercise(`/w/${name}`, source, graph, place))),
      RUN,
    );
    expect(spans).toBeGreaterThan(RUN.numRuns / 20);
  });

  it.each(['kg/a.md', 'kg/glossary.md'])('is read as %s, beside other concepts', (name) => {
    const path = `/w/${name}`;
    fc.assert(
      fc.property(text, fc.nat(), (source, place) => {
        if (source.trim() === '') return void expect(() => parseGraphFile(path, source)).toThrow('is empty');
        const graph = buildGraph([...SHOP, parseGraphFile(path, source)]);
        expect(graph.concept('credit-note')?.name).toBe('Credit Note');
        exercise(path, source, graph, place);
      }),
      RUN,
    );
  });
});

it('any JSON is a config, or gets errors with lines in it', () => {
  const key = fc.constantFrom('roles', 'lens', 'kg', 'haystacks', 'name', 'links', 'severity', 'version', 'a');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(fc.jsonValue({ maxDepth: 0 }), fc.array(tie('value'), { maxLength: 2 }), tie('object')),
    object: fc.dictionary(key, tie('value'), { maxKeys: 3 }),
  }));
  fc.assert(
    fc.property(fc.dictionary(key, value), (json) => {
      const source = JSON.stringify(json, null, 1);
      for (const { line } of parseConfig('config.json', () => source).errors)
        expect(line).toBeLessThan(source.split('\n').length);
    }),
    RUN,
  );
});

describe('a concept file as people save it', () => {
  const SAVES = {
    crlf: (source) => source.replaceAll('\n', '\r\n'),
    tabs: (source) => source.replace(/(::|,|#) /g, '$1\t'),
    'trailing spaces': (source) => source.replace(/ *(\r?\n)/g, '  $1'),
    capitals: (source) => source.replace(/\w+(?=::)/g, (name) => name.toUpperCase()),
    decomposed: (source) => source.normalize('NFD'),
    'no last line end': (source) => source.trimEnd(),
  };
  it.each([
    ['café.md', '# Café Order\n\nWhat is asked for.\n\nsynonyms:: crème ticket, chit\navoid:: tab\n'],
    ['café.md', '---\naliases:\n  - crème ticket\n---\n# Café Order\n\navoid:: tab\n'],
    ['glossary.md', '# Terms\n\n## Café Order\n\nAsked for.\n\nsynonyms:: crème ticket\n\n## Tab\n\nOwed.\n'],
    ['glossary.md', '| Term | Synonyms |\n|---|---|\n| Café Order | crème ticket, chit |\n| Tab | |\n'],
  ])('%s matches the same: %j', (name, clean) => {
    const matches = (source) => {
      const matcher = matcherOf(buildGraph([parseGraphFile(`/w/kg/${name}`, source)]));
      return matcher
        .find('A café order is a cre\u0300me ticket, a chit or a tab.')
        .map(({ start, terms }) => [start, terms[0].kind, terms[0].concept.name.normalize()]);
    };
    const expected = matches(clean);
    expect(expected.length).toBeGreaterThan(2);
    fc.assert(
      fc.property(fc.subarray(Object.keys(SAVES)), (ways) => {
        expect(matches(ways.reduce((source, way) => SAVES[way](source), clean))).toEqual(expected);
      }),
      { ...RUN, numRuns: 100 },
    );
  });
});
