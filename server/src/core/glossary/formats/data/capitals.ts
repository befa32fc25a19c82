/** People start each cell of a list with a capital, whether or not the word has one. */
import type { ListCapitals } from '../../../language/language';
import type { Concept } from '../../concept';

const NEARLY_ALL = 0.8;
/** Acronyms and names such as "GitHub" do not show a list's habit, so only plain words count. */
const PLAIN_WORD = /^[\p{Lu}\p{Ll}]\p{Ll}+$/u;
const CAPITALISED = /^\p{Lu}/u;
const CAPITALISED_WORDS = /\p{Lu}\p{Ll}+/gu;
const CAPITALISED_IN_SENTENCE = /(?<=\p{L},? )\p{Lu}\p{Ll}+/gu;

/** Sets `capitals` on the concepts of one file, if its names are capitalised by habit. */
export function noteCapitals(concepts: Concept[]): void {
  const habit = habitOf(concepts.map(({ name }) => name.split(' ')));
  if (!habit) return;
  const inProse = new Set(concepts.flatMap(({ description }) => description.match(CAPITALISED_IN_SENTENCE) ?? []));
  for (const concept of concepts) {
    const words = concept.name.match(CAPITALISED_WORDS);
    if (words) concept.capitals = { habit, areKeptInProse: words.every((word) => inProse.has(word)) };
  }
}

/** How the list capitalises its names. Undefined if it writes them as they would be in a sentence. */
function habitOf(names: string[][]): ListCapitals['habit'] | undefined {
  const plain = (words: string[]): string[] => words.filter((word) => PLAIN_WORD.test(word));
  const shareOf = (words: string[]): number => words.filter((word) => CAPITALISED.test(word)).length / words.length;
  const share = shareOf(plain(names.map((words) => words[0]!)));
  if (share <= 0.5) return undefined;
  if (share < NEARLY_ALL) return 'unclear';
  const lastWords = plain(names.flatMap((words) => words.slice(1).slice(-1)));
  return lastWords.length > 1 && shareOf(lastWords) >= NEARLY_ALL ? 'each-word' : 'first-word';
}
