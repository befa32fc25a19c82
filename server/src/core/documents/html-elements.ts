/** What HTML's elements and attributes mean to a reader, both in HTML pages and in Markdown. */
import { wordSet } from '../text/fold';

/** The elements whose content is not prose. */
export const VERBATIM = wordSet('code kbd math pre samp script style svg textarea tt var');
/** The elements that cannot contain a link. */
export const CONTROLS = wordSet('a button label link option summary');
/** The attributes that a reader sees. */
export const SHOWN = ['alt', 'title'];
/** The attributes that a reader sees, but that a script, a test or a group of tabs may also find the element by. */
export const SHOWN_KEYS = ['aria-label', 'label', 'placeholder'];
/** Matches the name or the role of a heading element. */
export const HEADING = /^(?:h[1-6]|heading)$/i;
