/**
 * While 컨테이너 is typed, the text reads 컨ㅌ, 컨테, 컨텡 and 컨테인 in turn. Each is a prefix of the word only when both are spelt
 * out as keystrokes.
 */

/** Each list is in the order of its jamo in Unicode. */
const INITIALS = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
const VOWELS = 'ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ';
const FINALS = 'ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ';

let keys: Map<string, string> | undefined;

export function keystrokesOf(text: string): string {
  const from = (first: number, all: string[]): [string, string][] =>
    all.map((one, index) => [String.fromCharCode(first + index), one]);
  const known = (keys ??= new Map([
    ...from(0x1100, [...INITIALS]),
    ...from(0x1161, VOWELS.split(' ')),
    ...from(0x11a8, FINALS.split(' ')),
  ]));
  return text.replace(/\p{sc=Hangul}+/gu, (run) =>
    Array.from(run.normalize('NFKD'), (jamo) => known.get(jamo) ?? jamo).join(''),
  );
}
