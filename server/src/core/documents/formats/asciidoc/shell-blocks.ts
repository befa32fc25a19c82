import type { Structure } from '../../structure';
import type { ShellScript } from '../format';
import { blank, isShellLanguage, scriptOfListing } from '../shell-listing';
import { INCLUDE } from './lines';
import type { Page } from './read';

const CALLOUT = /<(?:\d+|\.)>(?=[ \t]*(?:<|$))/g;

export function listingScripts({ text, structure }: { text: string; structure: Structure }): ShellScript[] {
  const { listings = [] } = (structure.parserState ?? {}) as Partial<Page>;
  return listings.flatMap(({ language, lines }) => {
    if (lines.length === 0 || !(isShellLanguage(language) || language === 'terminal')) return [];
    const { start } = lines[0]!;
    let script = '';
    for (const line of lines) {
      // Blank out the conditionals between the lines, so that offsets stay the same.
      script += text.slice(start + script.length, line.start).replace(/[^\r\n]+/g, blank);
      const written = text.slice(line.start, line.end);
      script += INCLUDE.test(written) ? blank(written) : written.replace(CALLOUT, blank);
    }
    return scriptOfListing(script, start);
  });
}
