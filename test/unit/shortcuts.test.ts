/** Each quick way is held to the slow way that it stands in for. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newConcept } from '../../server/src/core/glossary/concept';
import { splitList } from '../../server/src/core/glossary/directives';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { languageOf } from '../../server/src/core/language/index';
import { isAcceptedAsListed } from '../../server/src/core/match/graph-matcher';
import { TermMatcher } from '../../server/src/core/match/term-matcher';
import { RecentWords } from '../../server/src/core/search/recent-words';

const word = fc.constantFrom(
  ...'bill Bill BILL bills ｂｉｌｌ note notes man men it IT go went a1 1 C++ é 請求'.split(' '),
);
const term = fc.oneof(
  { weight: 2, arbitrary: word },
  fc.tuple(word, fc.constantFrom(' ', ' ', '-', '_', '  ', ''), word).map((parts) => parts.join('')),
);
const terms = fc.array(term, { maxLength: 3 });

it('completion judges a term without the matcher just as the matcher does', () => {
  const concepts = fc.array(fc.record({ name: term, trueSynonyms: terms, topicTerms: terms, avoided: terms }));
  const verdicts = { true: 0, false: 0 };
  const property = fc.property(concepts, terms, fc.constantFrom('en', 'en', 'fr', 'ja'), (listed, ignored, code) => {
    const files = listed.map((own, at) => ({
      path: `/${at}.md`,
      concepts: [{ ...newConcept(`${at}`, '', []), ...own }],
    }));
    const graph = buildGraph(files, ignored, languageOf(code));
    const matcher = new TermMatcher(graph.terms, ignored, graph.language);
    for (const one of graph.terms) {
      const kind = matcher.whole(one.text)?.terms[0].kind;
      const isAccepted = kind !== undefined && kind !== 'avoided';
      expect(isAcceptedAsListed(one, graph), one.text).toBe(isAccepted);
      verdicts[`${isAccepted}`]++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(300);
});

it('a matcher that is half built finds every term', () => {
  const concepts = Array.from({ length: 1600 }, (_, at) => newConcept(`${at}`, `w${at} item`, []));
  const matcher = new TermMatcher(buildGraph([{ path: '/all.md', concepts }]).terms);
  const steps = matcher.building[Symbol.iterator]();
  expect(steps.next().done).toBe(false);
  expect(matcher.find(concepts.map(({ name }) => `${name}s`).join(', '))).toHaveLength(concepts.length);
  expect(steps.next().done).toBe(true);
});

it('a plain list is split just as any other', () => {
  const list = fc
    .array(fc.constantFrom('a', 'B_1', '_c_', ', ', ', ', ' ', '-'), { minLength: 1 })
    .map((parts) => `x${parts.join('')}y`);
  // A separator at its end keeps a list from being plain, and adds no item.
  const property = fc.property(
    list,
    (text) => void expect(splitList(text, 7, 'avoid')).toEqual(splitList(`${text};`, 7, 'avoid')),
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('the index never takes one word for another', () => {
  const ids = new Map();
  const idOf = (spelling) => ids.get(spelling) ?? ids.set(spelling, ids.size).get(spelling);
  const recent = new RecentWords(idOf);
  const words = fc.sample(fc.string({ unit: fc.constantFrom(...'aqz'), minLength: 1, maxLength: 15, size: 'max' }), {
    seed: 1,
    numRuns: 20_000,
  });
  expect(words.filter((one) => recent.idOf(` ${one} `, 1, one.length + 1) !== idOf(one))).toEqual([]);
});
