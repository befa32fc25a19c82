import type { ShellScript } from '../format';

const SHELL_FENCE =
  /^(?:`{3,}|~{3,})[ \t]*(sh|bash|zsh|shell|shellscript|console|shell-?session|sh-session)(?![\w-]).*/i;
const PROMPT = /^[ \t]*[$%] /;

/** What is not shell is blanked rather than cut, so that offsets stay. */
export function codeBlockScripts(block: string, start: number): ShellScript[] {
  const opener = SHELL_FENCE.exec(block)?.[0];
  if (!opener) return [];
  const blank = (text: string): string => ' '.repeat(text.length);
  const margin = /\n([ \t]*(?:>[ \t]*)+)(?:`{3,}|~{3,})\s*$/.exec(block.slice(-200))?.[1] ?? '';
  const quoteMarks = new RegExp(`^(?:[ \\t]*>){${margin.split('>').length - 1}}`, 'gm');
  let lines = (blank(opener) + block.slice(opener.length))
    .replace(quoteMarks, blank)
    .replace(/(?<![`~])(?:`{3,}|~{3,})\s*$/, '')
    // `<name>` is a placeholder, which Bash would read as two redirects.
    .replace(/(?<![<\w])<([a-z][\w.-]*)>/gi, '_$1_')
    .split('\n');
  if (lines.some((line) => PROMPT.test(line))) {
    // A session: what follows no prompt is output.
    let goesOn = false;
    lines = lines.map((line) => {
      const isCommand = goesOn || PROMPT.test(line);
      goesOn = isCommand && /\\\s*$/.test(line);
      return isCommand ? line.replace(PROMPT, blank) : blank(line);
    });
  }
  return [{ text: lines.join('\n'), offsetOf: (offset) => start + offset }];
}
