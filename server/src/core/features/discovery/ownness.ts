/** Tells a project's own words from those of its framework, its libraries and its trade. */
import type { Candidate, Tally } from './tally';
import { keyOf } from './words';

const FRAMEWORK_WEIGHT = 0.15;
const OTHERS_WEIGHT = 0.4;
const COMMON_KNOWLEDGE_WEIGHT = 0.35;
/** This many types with one name are a convention, as `Builder` and `Meta` are. */
const CONVENTION = 6;
/** A project is about a word if this share of its pages have it. */
const SHARE_OF_PAGES = 0.4;
/** A word that is in backticks this often is part of the project's own interface. */
const OFTEN_QUOTED = 30;
/** How many uses in code, or imports, weigh as much as one use in a sentence. */
const PER_SENTENCE = { word: 10, phrase: 15, import: 0.2 };
/** Any class is named in a comment or two, so this many mentions prove nothing. */
const PASSING_MENTIONS = 3;

/** How far a candidate is the project's own word, from 0 to 1. */
export function ownness(candidate: Candidate, tally: Tally): number {
  const { words, count, prose, type, files } = candidate;
  const spokenOf = (against: number): number => prose / (prose + against);
  const isOnlyRoles = words.some(({ role }) => role) && words.every(({ role, generic }) => role || generic);
  if (isOnlyRoles || (type >= CONVENTION && 3 * type >= files)) {
    const subject = subjectness(candidate, tally);
    // A framework's word fills the code, and is seldom in a sentence.
    return Math.max(FRAMEWORK_WEIGHT, subject * spokenOf((count - prose) / (PER_SENTENCE.word * subject)));
  }
  if (words.at(-1)!.role)
    return Math.max(FRAMEWORK_WEIGHT, spokenOf(PASSING_MENTIONS + (count - prose) / PER_SENTENCE.phrase));
  if (words.length === 1 && tally.language.discovery.isCommonKnowledge(words[0]!.singular))
    return COMMON_KNOWLEDGE_WEIGHT;
  const borrowings = type > 0 ? 0 : tally.imports.borrowingsOf(keyOf(words));
  return borrowings === 0 ? 1 : Math.max(spokenOf(borrowings / PER_SENTENCE.import), subjectness(candidate, tally));
}

/**
 * Whether the project is about it, as a git tool is about repositories: a page is named after it, many pages have it, or
 * it starts the names of types (`ControllerEpoch`) more than it ends them (`CargoController`).
 */
function subjectness({ words, pages, quoted, startsType, endsType }: Candidate, tally: Tally): number {
  if (tally.pageTitles.has(keyOf(words))) return 1;
  const spread = Math.min(1, pages / (SHARE_OF_PAGES * tally.pages + 2));
  const leads = Math.min(1, startsType / (2 * endsType + 2));
  return OTHERS_WEIGHT + (1 - OTHERS_WEIGHT) * Math.max(spread, leads, Math.min(1, quoted / OFTEN_QUOTED)) ** 2;
}
