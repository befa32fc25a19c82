import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WORD_LIST } from '../../server/src/core/glossary/formats/word-lists/index';
import { Expander } from '../../server/src/core/text/patterns/expand';
import { FormIndex } from '../../server/src/core/text/patterns/form-index';
import { Confinement } from '../../server/src/project/confinement';
import { NotedNeighbours } from '../../server/src/project/glossary/neighbours';
import { memoryFiles } from '../support/memory-files';

function project(given) {
  const texts = new Map(Object.entries(given).map(([name, text]) => [`/p/${name}`, text]));
  const files = memoryFiles(texts, {});
  const neighbours = new NotedNeighbours(files, new Confinement('/p', false, files));
  return {
    read: (name) => WORD_LIST.read(given[name], `/p/${name}`, 'glossary', neighbours),
    find: () => WORD_LIST.find([...texts.keys()], neighbours).map(({ path }) => path.slice(3)),
  };
}

test('the forms of a finite pattern match where the pattern itself does', () => {
  const atom = fc.constantFrom('a', 'b', 'B', '-', '[ab]', '[^a]', '.', '\\w', 'a?', 'b{1,2}', '(?:a|ab)', '(b|-)?');
  const word = fc.array(atom, { minLength: 1, maxLength: 3 }).map((atoms) => atoms.join(''));
  const look = fc.tuple(fc.constantFrom('=', '!', '<=', '<!'), word).map(([kind, inside]) => `(?${kind}${inside})`);
  const edge = fc.oneof(fc.constantFrom('', '\\b', '\\B', '^', '$'), look);
  const source = fc.tuple(edge, word, fc.constantFrom('a', 'b'), edge).map((parts) => parts.join(''));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'A', 'B', '-', ' '), maxLength: 12 });
  const isWordAt = (within, index) => /\w/.test(within[index] ?? '');
  const agrees = fc.property(source, text, fc.boolean(), (source, text, ignoreCase) => {
    const [first] = new FormIndex([{ forms: new Expander().expand(source, ignoreCase) }]).find({ text, isWordAt });
    const match = new RegExp(source, ignoreCase ? 'i' : '').exec(text);
    expect(first && [first.start, first.end]).toEqual(match ? [match.index, match.index + match[0].length] : undefined);
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});

test('each entry that is left out has its line and a reason', () => {
  const { wordLists, unused, faults } = project({
    '.vale.ini': 'StylesPath = s\n[*]\nBasedOnStyles = A\nA.Off = NO\n',
    's/A/Caps.yml': 'extends: capitalization\n',
    's/A/Off.yml': 'extends: substitution\nswap:\n  a: b\n',
    's/A/Terms.yml':
      "extends: substitution\nswap:\n  '(a+)+$': x\n  '[ab]{1,3}(?:a|b){40}': x\n  '(a)\\1': x\n  ok: fine\n",
  }).read('.vale.ini');
  expect([wordLists.flatMap(({ rules }) => rules).length, faults]).toEqual([1, []]);
  expect(unused.map(({ path, line, reason }) => `${path}:${line}: ${reason}`).sort()).toEqual([
    '/p/s/A/Caps.yml:0: Lens reads substitution rules, and its type is capitalization',
    '/p/s/A/Off.yml:0: the config does not turn it on',
    '/p/s/A/Terms.yml:2: its pattern matches an unlimited number of forms, because of a+',
    '/p/s/A/Terms.yml:3: its pattern matches more than 1,000 forms, or very long ones',
    '/p/s/A/Terms.yml:4: its pattern refers back to a group, with \\1',
  ]);
});

test('default terms that are not installed are said to be left out', () => {
  const { unused } = project({ '.textlintrc.yml': 'rules:\n  terminology: true\n' }).read('.textlintrc.yml');
  expect(unused).toMatchObject([{ entry: 'defaultTerms', line: 1, reason: expect.stringContaining('not installed') }]);
});

test('each config is found, but not its trials, nor a file that it names', () => {
  const ini = 'StylesPath = s\n[*]\nBasedOnStyles = A\n';
  const prh = 'rules:\n  - expected: A\n';
  const { find } = project({
    '.vale.ini': ini,
    '.vale/fixtures/Terms/.vale.ini': ini,
    'examples/.vale.ini': ini,
    'site/.vale.ini': ini,
    'site/s/A/Terms.yml': 'extends: substitution\nswap:\n  a: b\n',
    '.textlintrc.json': '{ "rules": { "prh": { "rulePaths": ["prh/ja.yml"] } } }',
    'other/.textlintrc': '{ "rules": { "no-todo": true } }',
    'prh/ja.yml': prh,
    'book/prh.yml': prh,
    'package.json': '{}',
    'ci/rules.yml': 'rules:\n  - if: main\n',
  });
  expect(find()).toEqual(['.vale.ini', 'site/.vale.ini', '.textlintrc.json', 'book/prh.yml']);
});
