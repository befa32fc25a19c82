/** A Japanese term is a run of kanji, katakana and Latin words, with a particle after it. */
import { wordSet } from '../../text/fold';
import type { Span } from '../../text/span';
import { groupsOf, spanOf } from '../fragments';
import { segmentsOf } from '../segments';
import type { TermFinder } from './finder';
import { LATIN_TOKEN, nounOf, phrasesOf, type Noun, type NounRun } from './unspaced';
import { JAPANESE_FILLERS, JAPANESE_GENERIC } from './words/cjk';

/** A run of katakana is left whole, as the dictionary cuts the borrowed words that it lacks to pieces. */
const TOKEN = new RegExp(
  `${LATIN_TOKEN.source}|[ァ-ヺｦ-ﾝ][ァ-ヺーｦ-ﾟ\\u3099\\u309a]{0,60}|([\\p{sc=Han}]{1,30})`,
  'gu',
);
const KANJI = /^\p{sc=Han}/u;
/** A particle or the copula. The で of でき does not count, as it makes a verb of the noun. */
const PARTICLE = '[はがをにへとのもや]|で(?!き)|から|まで|など|だ';
const PUNCTUATION = String.raw`[^\p{L}\s\u200b\ufffc]`;
const AFTER_NOUN = new RegExp(String.raw`^[\s\u200b]*(?:${PARTICLE}|${PUNCTUATION}|$)`, 'u');
const HIRAGANA = /[ぁ-ゖ]/;
const GAP = /^[ \u200b]*$/;
const REACH = 200;

export function japaneseTermFinder(): TermFinder {
  const lists = { fillers: wordSet(JAPANESE_FILLERS), generic: wordSet(JAPANESE_GENERIC) };
  const cuts = new Map<string, Span[]>();
  const wordsOf = (kanji: string): Span[] => {
    const isLone = ({ start, end }: Span): boolean => end - start === 1 && !lists.fillers.has(kanji[start]!);
    if (!cuts.has(kanji)) cuts.set(kanji, groupsOf(segmentsOf(kanji), isLone).map(spanOf));
    return cuts.get(kanji)!;
  };

  function runsIn(text: string): NounRun[] {
    const runs: NounRun[] = [];
    let nouns: Noun[] = [];
    const endRun = (): void => {
      if (nouns.length === 0) return;
      const after = text.slice(nouns.at(-1)!.end, nouns.at(-1)!.end + REACH);
      const isMarked = AFTER_NOUN.test(after);
      // In 自動読み込み, the last kanji belongs to the kana after it.
      const isStem = !isMarked && HIRAGANA.test(after[0]!) && nouns.at(-1)!.key.length === 1;
      runs.push({ nouns: isStem ? nouns.slice(0, -1) : nouns, isMarked });
      nouns = [];
    };
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      for (const { start, end } of KANJI.test(token) ? wordsOf(token) : [{ start: 0, end: token.length }]) {
        const noun = nounOf(token.slice(start, end), { start: index + start, end: index + end }, lists);
        if (!noun || !GAP.test(text.slice(nouns.at(-1)?.end ?? noun.start, noun.start))) endRun();
        if (noun) nouns.push(noun);
      }
    }
    endRun();
    return runs;
  }
  return { phrasesIn: (text) => runsIn(text).flatMap(phrasesOf) };
}
