/** The scripts of Chinese, Japanese and Korean. */
export type Script = 'han' | 'hiragana' | 'katakana' | 'hangul';

/** The Korean jamo start here, and no letter of these scripts has a lower code. */
const FIRST_CODE = 0x1100;
const HANGUL = String.raw`\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3`;
const KANA = String.raw`\u3041-\u30fa\u30fc\uff66-\uff9f`;
const HAN = String.raw`\u3005\u3400-\u9fff\uf900-\ufaff`;
const LETTER = new RegExp(`[${HANGUL}${KANA}${HAN}]`);

/** The script of the character at `index`. A voicing mark or a jamo counts as the letter that it belongs to. */
export function scriptAt(text: string, index: number): Script | undefined {
  const code = text.charCodeAt(index);
  if (!(code >= FIRST_CODE)) return undefined;
  if (code === 0x3099 || code === 0x309a) return text.charCodeAt(index - 1) < 0x30a0 ? 'hiragana' : 'katakana';
  if (code >= 0x3041 && code <= 0x309f) return 'hiragana';
  if ((code >= 0x30a1 && code <= 0x30fe && code !== 0x30fb) || (code >= 0xff66 && code <= 0xff9f)) return 'katakana';
  if (code <= 0x11ff || (code >= 0x3131 && code <= 0x318e) || (code >= 0xac00 && code <= 0xd7a3)) return 'hangul';
  if (code === 0x3005 || (code >= 0x3400 && code <= 0x9fff) || (code >= 0xf900 && code <= 0xfaff)) return 'han';
  const lead = code >= 0xdc00 && code <= 0xdfff ? text.charCodeAt(index - 1) : code;
  return lead >= 0xd840 && lead <= 0xd8bf ? 'han' : undefined;
}

export function hasCjk(text: string): boolean {
  return LETTER.test(text);
}

/** How many consecutive letters of the script there are from `index`, in the direction of `step`. */
export function runLength(text: string, index: number, step: 1 | -1, script: Script): number {
  let length = 0;
  while (scriptAt(text, index + step * length) === script) length++;
  return length;
}
