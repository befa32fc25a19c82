import { capitalize, hasCapital } from '../../text/fold';

const LONGEST_NAME = 100;
/** Soft hyphens and zero-width spaces, which come with text that is copied from a web page. */
const UNSEEN = /[\u00AD\u200B\u2060]/g;
const RESERVED_STEMS = /^(?:readme|glossary|index|con|prn|aux|nul|com\d|lpt\d)$/i;

/** A selection as a name or a term: on one line, with single spaces and no marks of inline code. */
export function tidyName(text: string): string {
  return text
    .replace(/`+([^`]+)`+/g, '$1')
    .replace(UNSEEN, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();
}

/** Why a tidied name or term cannot be used, if it cannot. */
export function faultOfName(name: string): string | undefined {
  if (!/[\p{L}\p{Nd}]/u.test(name)) return 'A term needs at least one letter or digit.';
  return name.length > LONGEST_NAME ? `A term can have at most ${LONGEST_NAME} characters.` : undefined;
}

/**
 * A file name, without its ending, that every system allows. It follows the style of `like`, which is the file name of
 * the concept `likeName`.
 */
export function stemFor(name: string, like = '', likeName = ''): string {
  const keepsName = like.includes(' ') || (like === likeName && hasCapital(like));
  const stem = keepsName
    ? name
        .replace(/[\\/:*?"<>|#^[\]]+/g, ' ')
        .replace(/ +/g, ' ')
        .replace(/^[. ]+|[. ]+$/g, '')
    : (
        name
          .toLowerCase()
          .replace(/^\.(?=\p{L})/u, 'dot')
          .replaceAll('++', 'pp')
          .replace(/(?<=\p{L})#/gu, ' sharp')
          .replace(/['’]/g, '')
          .match(/[\p{L}\p{M}\p{Nd}]+/gu) ?? []
      ).join(like.includes('_') ? '_' : '-');
  return RESERVED_STEMS.test(stem) ? `${stem}-term` : stem;
}

/** The name that a new stem suggests, with capitals like those of the old name. */
export function nameFor(stem: string, likeName: string): string {
  const words = stem.replace(/[-_]+/g, ' ');
  if (hasCapital(stem) || !hasCapital(likeName[0] ?? '')) return words;
  return / \p{Ll}{4}/u.test(likeName) ? capitalize(words) : words.split(' ').map(capitalize).join(' ');
}
