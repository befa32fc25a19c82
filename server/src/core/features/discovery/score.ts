import type { Language } from '../../language/language';
import { ownness } from './ownness';
import type { Candidate, Tally } from './tally';
import { keyOf, type Word } from './words';

const RARITY_WEIGHT = { 10: 0.4, 20: 0.6, 35: 0.8, 60: 1 };

/**
 * How much a candidate looks like a glossary term; 0 when nothing shows that it names a thing.
 * `inLonger` is how many of its occurrences are part of one longer candidate.
 */
export function scoreOf(candidate: Candidate, inLonger: number, tally: Tally): number {
  const { count, files, prose, type, stem } = candidate;
  // One function can repeat a name dozens of times, so code counts for little beyond its spread.
  const frequency = Math.log2(1 + prose + (count - prose) / 10) * Math.log2(1 + files);
  const independence = Math.min(1, 2 * (1 - inLonger / count));
  const prominence =
    1 + Number(tally.titles.has(keyOf(candidate.words))) + Math.log2(1 + emphasis(candidate) + 2 * type + stem) / 3;
  const likeness = distinctiveness(candidate, tally) * thingness(candidate, tally.language);
  return frequency * independence * prominence * likeness * ownness(candidate, tally);
}

function distinctiveness({ words, count, quoted, prose }: Candidate, { candidates, language }: Tally): number {
  // An everyday word that is mostly written in backticks has a meaning of its own here.
  if (words.length === 1) return Math.max(rarityOf(words[0]!, language), quoted / (prose + 2));
  // A phrase is more likely a term if its words seldom appear apart.
  const own = words.filter(({ generic }) => !generic);
  const rarest = Math.min(...own.map((word) => candidates.get(keyOf([word]))?.count ?? count));
  const cohesion = Math.min(1, count / rarest);
  return (0.5 + cohesion / 2) * (own.length === words.length ? 1.2 : 1);
}

function rarityOf({ singular }: Word, language: Language): number {
  const rarity = language.wordRarity(singular);
  return rarity ? RARITY_WEIGHT[rarity] : 1;
}

/**
 * How much shows that a candidate names a thing, from 0 to 1. Verbs, adjectives, chance pairs of words and the names of
 * libraries get little or nothing.
 */
function thingness(candidate: Candidate, language: Language): number {
  const { words, count, files, prose, noun, quoted, type, stem, declared } = candidate;
  if (type >= 1 || (stem >= 1 && words.length > 1 && prose > 0)) return 1;
  const inProse = Math.min(1, (4 * noun + 2 * emphasis(candidate) + quoted + 2 * stem) / (prose + 2));
  const isPhrase = words.length > 1;
  if (!isPhrase && language.wordRarity(words[0]!.singular)) return inProse;
  // What code uses much and sentences hardly ever is an abbreviation, or a name from a library.
  const talkedOf = Math.min(1, ((isPhrase && declared === 0 ? 2 : 5) * prose) / count);
  return Math.max(inProse * talkedOf, isPhrase ? Math.min(0.6, (2 * (declared + stem)) / (files + 2)) : 0);
}

/** How often it is highlighted. A heading that no sentence repeats, such as "Further reading", does not count. */
function emphasis({ highlighted, prose }: Candidate): number {
  return Math.min(highlighted, prose - highlighted);
}
