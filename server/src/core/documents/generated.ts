import { sequence } from '../text/sequence';

/** Long enough for a licence before the notice. */
const HEAD = 3000;
const MARK = /@generated\b|<auto-?generated\b/i;
const MADE = /generated\b/i;
const HANDS_OFF = /\b(?:do not|don't) (?:edit|modify)\b/i;
const NOTICE = sequence([/\bthis (?:file|code) (?:is|was|has been) /, /(?:auto(?:matically)?[- ]?)?generated\b/], 'i');

/** Whether a file says that a program wrote it. An edit there is lost, or fails the check that it is up to date. */
export function isGenerated(text: string): boolean {
  const head = text.slice(0, HEAD);
  return MADE.test(head) && (MARK.test(head) || HANDS_OFF.test(head) || NOTICE.test(head));
}
