/**
 * Reads a listing of shell commands in a page. What is not shell is blanked rather than cut, so that offsets stay the
 * same.
 */
import type { ShellScript } from './format';

const PROMPT = /^[ \t]*[$%] /;

export function isShellLanguage(name: string): boolean {
  return /^(?:sh|bash|zsh|shell|shellscript|console|shell-?session|sh-session)$/i.test(name);
}

/** The script in `listing`, which starts at the offset `start` of the page. */
export function scriptOfListing(listing: string, start: number): ShellScript {
  // `<name>` is a placeholder, which Bash would read as two redirects.
  let lines = listing.replace(/(?<![<\w])<([a-z][\w.-]*)>/gi, '_$1_').split('\n');
  if (lines.some((line) => PROMPT.test(line))) {
    // This is a terminal session, so a line with no prompt is output.
    let goesOn = false;
    lines = lines.map((line) => {
      const isCommand = goesOn || PROMPT.test(line);
      goesOn = isCommand && /\\\s*$/.test(line);
      return isCommand ? line.replace(PROMPT, blank) : blank(line);
    });
  }
  return { text: lines.join('\n'), offsetOf: (offset) => start + offset };
}

export function blank(text: string): string {
  return ' '.repeat(text.length);
}
