/** The name of an entry on a glossary page, and the other names that its title or its first line gives. */
import { plainText } from '../../../documents/formats/markdown/inline';
import { marksOf, withMacrosAsWords } from '../../../documents/formats/markdown/macros';
import { isLabel, withoutLabel } from '../../../language/page-labels';
import { either } from '../../../text/either';
import type { GlossaryEntry } from '../../entry';
import { formsOf } from '../../title';
import { firstParagraph } from './outline';
import { nameIn } from './page';

const VARIABLE = either(
  [
    /\{-?\s*\$?\w*(?:\.[a-z_]\w*|\[['"\w]+\])(?<!\{\s*\.\w+)[^{}]*\}/, // `{{ t.term }}` or `{t['term']}`, not `{.class}`
    /<%=/, // `<%= term %>`
  ],
  'i',
);
const MARKUP = either(
  [
    /`[^`]*`/, // Code
    /\{\{[<%].*?[>%]\}\}/, // A Hugo shortcode
    /\{%.*?%\}/, // A Liquid tag
    /\]\([^)]*\)/, // A link's address
    /<[a-z][^<>]*>/, // An HTML tag
  ],
  'gi',
);
/** A name that stands out from prose. */
const SET_APART = either(
  [
    /^([*_`]{1,3}).+\1$/, // In emphasis or code
    /^["“].+["”]$/, // In quotes
    /^\p{Lu}[^\s.:]*(?: [^\s.:]+){0,3}$/u, // A few words that start with a capital
  ],
  'u',
);

/** Whether the title is a template's variable. On a page with no loop, `{{ mustache }}` may be a real term. */
export function isPlaceholder(title: string, pageHasLoop: boolean): boolean {
  if (!/[{%]/.test(title)) return false;
  const words = title.replace(MARKUP, '');
  return VARIABLE.test(words) || (pageHasLoop && words.includes('{{'));
}

export function withCleanNames(entries: GlossaryEntry[], text: string): GlossaryEntry[] {
  const marks = marksOf(text);
  for (const entry of entries) {
    if (isLabel('otherName', entry.description)) takeLede(entry);
    const title = entry.title.text;
    if (!/[[\p{Extended_Pictographic}]/u.test(title) && !isLabel('alternative', title)) continue;
    const written = nameIn(title);
    const unlinked = title.includes('[') ? nameIn(withMacrosAsWords(title, marks)) : written;
    const [name, ...aliases] = formsOf(unlinked || written);
    if (name !== written) Object.assign(entry, { givenName: name, aliases: aliases.concat(entry.aliases ?? []) });
  }
  return entries;
}

/** A first line such as "Or **OS**" gives aliases, and the description follows it. */
function takeLede(entry: GlossaryEntry): void {
  const at = entry.body.findIndex(({ text }) => text.trim());
  const lede = entry.body[at]?.text.trim() ?? '';
  if (!isLabel('otherName', lede)) return;
  const items = withoutLabel('otherName', lede)
    .replace(/\.$/, '')
    .split(/, /)
    .flatMap((item) => item.split(/(?<=[*_`"”]) (?=\p{L}+ [*_`"“])/u))
    .map((item) => withoutLabel('lastOfList', item));
  const aliases = items.map((item) => plainText(item).replace(/^["“]|["”]$/g, ''));
  const description = firstParagraph(entry.body.slice(at + 1));
  const goesOn = entry.body[at + 1]?.text.trim() && /^\s*\p{Ll}/u.test(description);
  if (goesOn || !items.every((item) => SET_APART.test(item))) return;
  entry.aliases = [...(entry.aliases ?? []), ...aliases];
  entry.description = description || entry.description;
}
