/** A particle has one form after a consonant and another after a vowel. */
import { either } from '../../text/either';
import { lazy } from '../../text/lazy';
import type { Edit, Span } from '../../text/span';
import { isEnding } from './particles';
import { COPULAS, PARTICLE_PAIRS } from './words';

/** ㄹ counts as a consonant before every particle but 으로. */
type FinalSound = 'vowel' | 'consonant' | 'ㄹ';

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const FINAL_RIEUL = 8;
/** Markup, a footnote's mark, closing quotation marks and a gloss in brackets may stand between a noun and its particle. */
const BEFORE_PARTICLE = /^(?:[\u200b\ufffc'"’”」』》〉]|\[\^?\w+\]|[(（][^()（）]*[)）])*/;
const REACH = 200;
/** The ends of Latin words that Korean pronounces with a final consonant. */
const SAID_WITH_CONSONANT = either([
  /[036MN]$/,
  /(?:[mn]e?|ng|ck|pp|ook)$/,
  // After a single vowel, as in "web". After two, as in "root", Korean adds a vowel.
  /(?<![aeiou])[aeiou][bpt]$/,
]);

const pairs = lazy(() => PARTICLE_PAIRS.split(' ').map((pair) => pair.split('/') as [string, string]));
const copulas = lazy(() => COPULAS.split(/\s+/));

export function agreementWith(name: string, text: string, { start, end }: Span): { edits: Edit[]; sure: boolean } {
  const rest = text.slice(end, end + REACH);
  const gap = BEFORE_PARTICLE.exec(rest)![0].length;
  const written = /^\p{sc=Hangul}*/u.exec(rest.slice(gap))![0];
  const ending = written.normalize();
  const [old, own] = [text.slice(start, end).normalize('NFKC'), name.normalize('NFKC')];
  const isSaidAlike = old.slice(-2).toLowerCase() === own.slice(-2).toLowerCase();
  // If the writer gave both forms, as in 을(를), the particle needs no change.
  if (isSaidAlike || /^\(\p{sc=Hangul}{1,3}\)/u.test(rest.slice(gap + written.length)))
    return { edits: [], sure: true };
  if (!isEnding(ending)) return { edits: [], sure: ending === '' };
  const agreed = endingAfter(own, ending);
  const isKnown = /[가-힣]$/.test(own) || endingAfter('가', ending) === endingAfter('각', ending);
  const edit = { start: end + gap, end: end + gap + written.length, text: agreed };
  return { edits: agreed === ending ? [] : [edit], sure: agreed === ending && isKnown };
}

/** The ending in the form that it takes after the word. */
export function endingAfter(word: string, ending: string): string {
  const sound = finalSoundOf(word);
  if (ending === '이' || ending === '가') return sound === 'vowel' ? '가' : '이';
  for (const [long, short] of pairs()) {
    const used = [long, short].find((form) => ending.startsWith(form));
    const isShort = sound === 'vowel' || (sound === 'ㄹ' && long === '으로');
    if (used) return (isShort ? short : long) + ending.slice(used.length);
  }
  return sound !== 'vowel' && copulas().includes(`이${ending}`) ? `이${ending}` : ending;
}

/** The last sound of a word. For a word in Latin letters, this is a guess at its pronunciation. */
function finalSoundOf(word: string): FinalSound {
  const said = word.replace(/\s*\([^()]*\)$/, '').replace(/[^\p{L}\d]+$/u, '');
  if (/[가-힣]$/.test(said)) {
    const final = (said.charCodeAt(said.length - 1) - FIRST_SYLLABLE) % FINALS;
    return final === 0 ? 'vowel' : final === FINAL_RIEUL ? 'ㄹ' : 'consonant';
  }
  // Digits and capitals are read one by one.
  if (/(?:[178LRl]|le)$/.test(said)) return 'ㄹ';
  return SAID_WITH_CONSONANT.test(said) ? 'consonant' : 'vowel';
}
