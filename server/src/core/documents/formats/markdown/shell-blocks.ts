import type { ShellScript } from '../format';
import { blank, isShellLanguage, scriptOfListing } from '../shell-listing';

const FENCE = /^(?:`{3,}|~{3,})[ \t]*([\w-]+).*/;

export function codeBlockScripts(block: string, start: number): ShellScript[] {
  const [opener, language = ''] = FENCE.exec(block) ?? [];
  if (!opener || !isShellLanguage(language)) return [];
  const margin = /\n([ \t]*(?:>[ \t]*)+)(?:`{3,}|~{3,})\s*$/.exec(block.slice(-200))?.[1] ?? '';
  const quoteMarks = new RegExp(`^(?:[ \\t]*>){${margin.split('>').length - 1}}`, 'gm');
  const listing = (blank(opener) + block.slice(opener.length))
    .replace(quoteMarks, blank)
    .replace(/(?<![`~])(?:`{3,}|~{3,})\s*$/, '');
  return [scriptOfListing(listing, start)];
}
