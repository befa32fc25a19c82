/** How a word is joined to the one before it. This distinguishes "form field" from `form.fields` and `formField`. */

/** From the most like prose to the least. */
export const JOINT = {
  space: 0,
  /** A hyphen, a line break, or a space with the signs of emphasis, a comment or a quotation. */
  loose: 1,
  sign: 2,
  /** The word is a part of a name in code. */
  name: 3,
} as const;

const LOOSE_SIGNS = '*_`/#>';
const SPACE = 0x20;

/** `start` and `end` bound the text between the two words. */
export function jointOf(text: string, start: number, end: number): number {
  if (end === start + 1 && text.charCodeAt(start) === SPACE) return JOINT.space;
  if (end === start + 1 && text[start] === '-') return JOINT.loose;
  let hasSpace = false;
  for (let at = start; at < end; at++) {
    if (text.charCodeAt(at) <= SPACE || text[at] === '\u00a0') hasSpace = true;
    else if (!LOOSE_SIGNS.includes(text[at]!)) return JOINT.sign;
  }
  return hasSpace ? JOINT.loose : JOINT.sign;
}
