import { listed } from '../text/counted';
import { contains } from '../text/span';
import { fieldsHolding } from './bm25';
import type { WeighedConcept } from './concept-scores';
import type { Query } from './query';
import type { Reading, WeighedWord } from './word-scores';

interface Grounds {
  query: Query;
  words: WeighedWord[];
  pairs: Reading[];
  concepts: WeighedConcept[];
  /** What kind of file it is, if that ranks it lower. */
  lowerKind?: string;
}

const MOST_TERMS = 3;

/** Says in plain words what made a file's score. */
export function explain(file: number, { query, words, pairs, concepts, lowerKind }: Grounds): string {
  const reasons = new Set(query.required.map(({ text, regex }) => (regex ? `matches /${text}/` : `has “${text}”`)));
  for (const word of words) {
    // A part is not mentioned if its whole name matched: "state" in `$state`, or "action" in `fromAction`.
    const wider = words.filter((other) => other !== word && contains(other, word));
    if (wider.some(({ evidence }) => evidence.files.includes(file))) continue;
    if (query.required.some((required) => contains(required, word))) continue;
    const typed = query.words.slice(word.start, word.end);
    const whole = fieldsHolding(word.evidence, file);
    const fields = whole.length || !word.longer ? whole : fieldsHolding(word.longer.evidence, file);
    if (fields.length) reasons.add(`“${typed}${whole.length ? '' : '…'}” in the ${listed(fields)}`);
  }
  if (pairs.some(({ evidence }) => evidence.files.includes(file))) reasons.add('words side by side as in the query');
  for (const { concept, terms, scores } of concepts) {
    if (!scores[file]) continue;
    const held = terms.filter(({ evidence }) => evidence.files.includes(file)).map(({ term }) => `“${term.text}”`);
    const shown = held.length > MOST_TERMS ? [...held.slice(0, MOST_TERMS), `${held.length - MOST_TERMS} more`] : held;
    const named = `the ${concept.pinned ? 'pinned ' : ''}concept ${concept.name}`;
    reasons.add(listed(held) === `“${concept.name}”` ? `names ${named}` : `has ${listed(shown)}, for ${named}`);
  }
  if (lowerKind) reasons.add(`ranked lower as ${lowerKind}`);
  const sentence = [...reasons].join('; ') || (query.text ? 'has no word of the query' : 'passes the filters');
  return `${sentence[0]!.toUpperCase()}${sentence.slice(1)}.`;
}
