/** A change of script mostly shows where a Japanese word ends. The dictionary is asked only where it does not. */
import { runLength, scriptAt, type Script } from '../../text/cjk';
import { lazy } from '../../text/lazy';
import { cutsAround } from '../segments';
import { isBreak, worseFit, type Fit, type Surrounded, type Writing } from '../writing';
import { canPartBetween } from './katakana';
import * as words from './words';

/** A shorter piece of katakana does not count as a word, since the dictionary cuts イン|ポート and クラス|ター. */
const SHORTEST_LOAN_WORD = 3;
/** A term this long is seldom in another word by chance, as ログ is in バックログ. */
const TELLING_LENGTH = { katakana: 4, han: 4 };

const lists = lazy(() => ({
  particles: words.PARTICLES.split(' '),
  afterNoun: `${words.PARTICLES} ${words.COPULAS}`.split(' '),
  verbEndings: words.VERB_ENDINGS.split(' '),
  suru: words.SURU.split(' '),
  honorifics: words.HONORIFIC_PREFIXES.split(' '),
  naming: words.AFTER_A_NAMED_WORD.split(' '),
  light: [words.LIGHT_PREFIXES.split(' '), words.LIGHT_SUFFIXES.split(' ')],
}));

export const JAPANESE_WRITING: Writing = {
  fitOf: (found) => worseFit(fitAt(found, 0), fitAt(found, 1)),
  isPlainNoun,
  isSpokenOf: ({ after }) => startsWithAny(after, lists().naming),
};

/** How well the match fits at one edge. Side 0 is its start, and side 1 its end. */
function fitAt(found: Surrounded, side: 0 | 1): Fit {
  const { before, word, after } = found;
  const [text, index, step] = side === 0 ? ([before, before.length - 1, -1] as const) : ([after, 0, 1] as const);
  const [own, other] = [scriptAt(word, side * (word.length - 1)), scriptAt(text, index)];
  if (!own) return 'whole';
  if (!other) return /[a-z]/i.test(text[index] ?? '') ? 'compound' : 'whole';
  if (other === 'hiragana') return own === 'katakana' ? 'whole' : fitBesideHiragana(found, side, own);
  const length = runLength(text, index, step, other);
  if (other === 'katakana') return own === 'katakana' ? fitInKatakana(found, side, length) : 'compound';
  const isLight = lists().light[side]!.includes(side === 0 ? before.slice(-length) : after.slice(0, length));
  if (own === 'katakana' || (isLight && word.length > 2)) return isLight ? 'whole' : 'compound';
  if (cutsAround(found)[side].isEdge) return isLight ? 'whole' : word.length > 1 ? 'compound' : 'doubtful';
  return word.length >= TELLING_LENGTH.han ? 'doubtful' : 'inside';
}

/** Hiragana may be a particle, or the rest of a word: 表す does not mention 表. */
function fitBesideHiragana(found: Surrounded, side: 0 | 1, own: Script): Fit {
  const { before, word, after } = found;
  const { particles, honorifics, suru } = lists();
  const isParticle = side === 0 ? particles.some((one) => before.endsWith(one)) : startsWithAny(after, particles);
  if (word.length > (own === 'han' ? 1 : 3) && isParticle) return 'whole';
  const { isEdge, beyond } = cutsAround(found)[side];
  if (!isEdge && !honorifics.includes(beyond)) return 'inside';
  // A short word that する makes into a verb usually has its everyday sense.
  return side === 1 && word.length <= 2 && startsWithAny(after, suru) ? 'compound' : 'whole';
}

function fitInKatakana(found: Surrounded, side: 0 | 1, rest: number): Fit {
  const { before, word, after } = found;
  const canPart = side === 0 ? canPartBetween(before.at(-1)!, word[0]!) : canPartBetween(word.at(-1)!, after[0]!);
  if (!canPart || rest < SHORTEST_LOAN_WORD) return 'inside';
  const isTelling = word.length >= TELLING_LENGTH.katakana;
  if (cutsAround(found)[side].isEdge) return isTelling ? 'compound' : 'doubtful';
  return word.length > TELLING_LENGTH.katakana ? 'doubtful' : 'inside';
}

function isPlainNoun({ before, word, after }: Surrounded, name: string): boolean {
  const { afterNoun, verbEndings, honorifics } = lists();
  // A word that ends in hiragana may be a verb or an adjective, whose ending must stay.
  const endsInHiragana = [word, name].some((one) => scriptAt(one, one.length - 1) === 'hiragana');
  if (endsInHiragana && word.at(-1) !== name.at(-1)) return false;
  const last = before.at(-1) ?? '';
  const opens = isBreak(last) || (scriptAt(last, 0) === 'hiragana' && !honorifics.includes(last));
  // A noun that ends a clause after an object, marked by を, is a verb with its する left out.
  if (isBreak(after[0])) return opens && last !== 'を';
  return opens && startsWithAny(after, afterNoun) && !startsWithAny(after, verbEndings);
}

function startsWithAny(text: string, starts: string[]): boolean {
  return starts.some((start) => text.startsWith(start));
}
