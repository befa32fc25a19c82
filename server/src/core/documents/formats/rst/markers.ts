/** The marks that open a line of a list, and those that draw a title or a rule. */
import type { Line } from './lines';

const BULLET = /^[-+*•‣⁃](?=[ \t]|$)/;
const ORDINAL = /^(\()?(?:\d+|[a-zA-Z#]|[ivxlcdm]+|[IVXLCDM]+)([.)])(?=[ \t]|$)/;
const FIELD = /^:(?![: ])(?:[^:\\]|\\.|:(?![ \t`]|$)){1,500}(?<! ):(?=[ \t]|$)/;
const OPTION = /(?:(?:--|\/)[a-z\d][\w-]*|[-+][a-z\d])(?:[ =]?(?:[a-z][\w-]*|<[^<>]+>))?/iy;
const ADORNMENT = /^([!-/:-@[-`{-~])\1*$/;
/** No list of options is longer, and a longer line need not be tried. */
const LONGEST_OPTIONS = 200;

export interface Marker {
  kind: 'bullet' | 'ordinal' | 'field' | 'option' | 'line';
  /** The same for all items of one list. */
  style: string;
  length: number;
}

export function markerAt(lines: readonly Line[], index: number): Marker | undefined {
  const { text, indent } = lines[index]!;
  const next = lines[index + 1];
  if (BULLET.test(text)) return { kind: 'bullet', style: text[0]!, length: 1 };
  if (/^\|(?:[ \t]|$)/.test(text)) return { kind: 'line', style: '|', length: 1 };
  const ordinal = ordinalOf(text);
  // "A. Lovelace wrote it" with more text under it is a paragraph.
  if (ordinal)
    return !next?.text || next.indent > indent || ordinalOf(next.text)?.style === ordinal.style ? ordinal : undefined;
  const field = fieldMarkerOf(text);
  if (field) return { kind: 'field', style: ':', length: field.length };
  const length = '-+/'.includes(text[0]!) ? lengthOfOptions(text.slice(0, LONGEST_OPTIONS)) : 0;
  const isDescribed = length < text.length || ((next?.text ? next : lines[index + 2])?.indent ?? 0) > indent;
  return length > 0 && isDescribed ? { kind: 'option', style: '--', length } : undefined;
}

/** `:name:`, with its colons. */
export function fieldMarkerOf(text: string): string | undefined {
  return text[0] === ':' ? FIELD.exec(text)?.[0] : undefined;
}

export function isAdornment(line: Line | undefined): boolean {
  return line !== undefined && ADORNMENT.test(line.text);
}

function ordinalOf(text: string): Marker | undefined {
  const [marker, open = '', close] = ORDINAL.exec(text) ?? [];
  return marker && (!open || close === ')')
    ? { kind: 'ordinal', style: open + close, length: marker.length }
    : undefined;
}

/**
 * The length of options such as `-a, --all=FILE`, which two spaces separate from their description. 0 if the line has
 * none.
 */
function lengthOfOptions(text: string): number {
  for (OPTION.lastIndex = 0; OPTION.test(text); OPTION.lastIndex += 2) {
    const rest = text.slice(OPTION.lastIndex);
    if (!rest.startsWith(', ')) return /^(?: {2}| ?\t|$)/.test(rest) ? OPTION.lastIndex : 0;
  }
  return 0;
}
