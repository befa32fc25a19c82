/** What HTML's elements and attributes mean to a reader, in a page of their own and in Markdown. */
import { wordSet } from '../text/fold';

/** What they hold is not prose. */
export const VERBATIM = wordSet('code kbd math pre samp script style svg textarea tt var');
/** A link cannot stand in them. */
export const CONTROLS = wordSet('a button label link option summary');
/** The attributes that a reader sees. */
export const SHOWN = ['alt', 'title'];
/** A reader sees these too, but a script, a test or a group of tabs may find the element by them. */
export const SHOWN_KEYS = ['aria-label', 'label', 'placeholder'];
/** The name of an element, or its role. */
export const HEADING = /^(?:h[1-6]|heading)$/i;
