import type { Command } from 'commander';

const WORD = /"[^"]*"(?!\S)|'[^']*'(?!\S)|\S+/g;

/**
 * Turns what follows a `/command` into its arguments. Only the command's own options are picked out. The rest is one
 * text, as it was typed, so that nobody has to quote an apostrophe.
 */
export function argumentsOf(typed: string, command: Command, keepsQuotes: boolean): { flags: string[]; text: string } {
  const flags: string[] = [];
  let text = '';
  let done = 0;
  let wantsValue = false;
  for (const { 0: word, index } of typed.matchAll(WORD)) {
    const option = command.options.find(({ long }) => long === word.replace(/=.*/, ''));
    if (!option && !wantsValue) continue;
    flags.push(unquoted(word));
    wantsValue = !wantsValue && option!.required && !word.includes('=');
    text += typed.slice(done, index).trimEnd();
    done = index + word.length;
  }
  text = (text + typed.slice(done)).trim();
  return { flags, text: keepsQuotes ? text : unquoted(text) };
}

function unquoted(text: string): string {
  return /^(?:"[^"]*"|'[^']*')$/.test(text) ? text.slice(1, -1) : text;
}
