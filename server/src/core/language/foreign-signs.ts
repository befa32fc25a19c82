/** A quick look that spares most English files the work of `recognise`. */
import { COMMON_WORDS } from './common-words';

const MESHES = 1 << 16;
const DASHES_AND_SYMBOLS = { first: 0x2000, last: 0x303f };
const FIRST_SURROGATE = 0xd800;
const BYTE_ORDER_MARK = 0xfeff;

let sieve: Uint8Array | undefined;

/** False only if the text has no letter beyond ASCII, and no two of the common words of other languages. */
export function mayBeForeign(text: string): boolean {
  const known = (sieve ??= sieveOfCommonWords());
  let found = 0;
  for (let at = 0, mesh = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) mesh = nextMesh(mesh, code);
    else if (code > 0xa0 && !isSymbol(code)) return true;
    else {
      if (known[mesh] && mesh !== found) {
        if (found) return true;
        found = mesh;
      }
      mesh = 0;
    }
  }
  return false;
}

/** English has dashes, curly quotes and emoji too. The low quotation mark `„` is a sign of German. */
function isSymbol(code: number): boolean {
  if (code >= FIRST_SURROGATE) return code <= BYTE_ORDER_MARK;
  return code >= DASHES_AND_SYMBOLS.first && code <= DASHES_AND_SYMBOLS.last && code !== 0x201e;
}

function sieveOfCommonWords(): Uint8Array {
  const meshes = new Uint8Array(MESHES);
  for (const word of Object.values(COMMON_WORDS.Latin).join(' ').split(/\s+/))
    if (/^[a-z]+$/.test(word)) meshes[[...word].reduce((mesh, letter) => nextMesh(mesh, letter.charCodeAt(0)), 0)] = 1;
  return meshes;
}

function nextMesh(mesh: number, code: number): number {
  return (mesh * 37 + (code & 0x1f)) & (MESHES - 1);
}
