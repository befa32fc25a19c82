/** A Chinese term is a few words in a row. Only its neighbours show whether a word is a noun or a verb. */
import { wordSet } from '../../text/fold';
import type { Span } from '../../text/span';
import { segmentsOf } from '../segments';
import type { TermFinder } from './finder';
import { LATIN_TOKEN, nounOf, phrasesOf, type Noun, type NounRun } from './unspaced';
import { CHINESE_BEFORE_NOUNS, CHINESE_BEFORE_VERBS, CHINESE_FILLERS, CHINESE_GENERIC } from './words/cjk';
import { FUNCTION_WORDS } from '../chinese/words';

interface Word extends Span {
  text: string;
  /** The word before it, if only a space or markup stands between. */
  before?: string;
}

const TOKEN = new RegExp(`${LATIN_TOKEN.source}|(\\p{sc=Han}{1,200})`, 'gu');
const GAP = /^[ \u200b]*$/;
/** These two characters make one noun with the word between them: 可观测性. */
const ABILITY = { start: '可', end: '性' };

export function chineseTermFinder(): TermFinder {
  const lists = { fillers: wordSet(`${FUNCTION_WORDS} ${CHINESE_FILLERS}`), generic: wordSet(CHINESE_GENERIC) };
  const [beforeNouns, beforeVerbs] = [wordSet(CHINESE_BEFORE_NOUNS), wordSet(CHINESE_BEFORE_VERBS)];
  const isListed = (word: string): boolean => lists.fillers.has(word) || lists.generic.has(word);
  /** How many more times each word was used as a verb than as a noun. */
  const verbLead = new Map<string, number>();

  function runsIn(text: string): NounRun[] {
    const runs: NounRun[] = [];
    let run: NounRun | undefined;
    for (const word of wordsIn(text, isListed)) {
      const opens = !run || word.before === undefined;
      // A verb may end a term, as in 负载均衡. At the start of a run, the words after it are only its object.
      const isVerb = opens && (verbLead.get(word.text) ?? 0) > 0 && !beforeNouns.has(word.before ?? '');
      const noun: Noun | undefined = isVerb ? undefined : nounOf(word.text, word, lists);
      if (!noun) run = undefined;
      else if (opens) runs.push((run = { nouns: [noun], isMarked: !beforeVerbs.has(word.before ?? '') }));
      else run!.nouns.push(noun);
    }
    return runs;
  }
  return {
    learn(text) {
      for (const { text: word, before = '' } of wordsIn(text, isListed)) {
        const lead = Number(beforeVerbs.has(before)) - Number(beforeNouns.has(before));
        if (lead) verbLead.set(word, (verbLead.get(word) ?? 0) + lead);
      }
    },
    phrasesIn: (text) => runsIn(text).flatMap(phrasesOf),
  };
}

/** The words of a text. Listed words that the dictionary cuts apart are joined again. */
function wordsIn(text: string, isListed: (word: string) => boolean): Word[] {
  const words: Word[] = [];
  for (const { 0: token, 1: han, index } of text.matchAll(TOKEN)) {
    for (const segment of han ? segmentsOf(han) : [{ start: 0, end: token.length }]) {
      const end = index + segment.end;
      let start = index + segment.start;
      const first = words.slice(-2).findLast((word) => word.text === ABILITY.start && word.start >= index);
      if (first && text[end - 1] === ABILITY.end) start = words.splice(words.lastIndexOf(first))[0]!.start;
      else if (words.at(-1)?.end === start && isListed(words.at(-1)!.text + text.slice(start, end)))
        start = words.pop()!.start;
      const last = words.at(-1);
      const before = last && GAP.test(text.slice(last.end, start)) ? last.text : undefined;
      words.push({ start, end, text: text.slice(start, end), before });
    }
  }
  return words;
}
