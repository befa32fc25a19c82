import { compareText, isAcronym, termKey } from '../../text/fold';
import { spellingsOf, VOTES, type Candidate, type Tally } from './tally';
import { isPlural } from './words';

const MOST_ALIASES = 3;
/** "Web Components" and "analytics" stay plural unless the singular has this share of the uses. */
const SINGULAR_SHARE = 0.2;

/** A candidate's name, then those of its spellings that would not match that name, such as `creditNote`. */
export function spell(candidate: Candidate, { reader, language }: Tally): [name: string, ...aliases: string[]] {
  const written = [...spellingsOf(candidate)]
    .map(([raw, votes]) => {
      const text = raw.replace(/\(.*?\)|[`*<>[\]]|(?<=\s)_+|_+(?!\S)/g, '').replace(/\s+/g, ' ');
      const words = reader.wordsOfText(text);
      return { text, votes, words, plural: isPlural(words.at(-1)!) };
    })
    .sort((a, b) => b.votes - a.votes || compareText(b.text, a.text));
  const votesOf = (spellings: typeof written): number => spellings.reduce((sum, { votes }) => sum + votes, 0);
  const singulars = written.filter(({ plural }) => !plural);
  const isOneThing = candidate.type > 0 || votesOf(singulars) >= SINGULAR_SHARE * votesOf(written);
  const usual = singulars.length > 0 && isOneThing ? singulars : written;

  const best = usual[0]!;
  const inWords = best.words.map(({ text, lower }) => (isAcronym(text) && /\p{Ll}/u.test(best.text) ? text : lower));
  // A capital that appears only at the start of sentences is not part of the term.
  const isOnlyOpening = best.votes < VOTES.quoted && /^\p{Lu}[\p{Ll} -]+$/u.test(best.text);
  const isOrdinary = isOnlyOpening && language.isDictionaryWord(best.words[0]!.lower);
  const name = best.votes === 0 ? inWords.join(' ') : isOrdinary ? language.lowerCase(best.text) : best.text;
  const { isParticle } = language.discovery;
  const seen = new Set([termKey(name)]);
  const aliases = usual
    // To "fall back" is not a "fallback".
    .filter(({ text, words }) => best.words.length > 1 || !text.includes(' ') || !isParticle(words.at(-1)!.lower))
    // `pytest-` is the start of other names.
    .filter(({ text }) => !text.endsWith('-'))
    .filter(({ plural }) => plural === best.plural)
    .filter(({ text }) => seen.size < seen.add(termKey(text)).size);
  return [name, ...aliases.slice(0, MOST_ALIASES).map(({ text }) => text)];
}
