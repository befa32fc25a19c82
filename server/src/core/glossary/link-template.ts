/** A source's `link`: how its site writes a link to a term, with `{text}` for the words and `{id}` for the term. */
import { slug } from 'github-slugger';
import { extensionOf, pathFrom } from '../text/paths';
import type { Concept, ConceptTemplate } from './concept';
import { isIndexPage } from './formats/finding';

export const TEXT = '{text}';
export const ID = '{id}';

/** A Markdown link, an HTML link or a bare address. Each pattern captures the address in its first group. */
const WITH_ADDRESS = [
  /^\[\{text\}\]\((\S+)(?: "[^"]*")?\)$/,
  /^<a\s[^>]*?href="(\S+)"[^>]*>\{text\}<\/a>$/,
  /^((?:https?:|\.*\/)\S+)$/,
];

/** The address in a template. Undefined for a macro, which only its own site can expand. */
export function addressOfTemplate(template: string): string | undefined {
  const address = WITH_ADDRESS.map((form) => form.exec(template)?.[1]).find(Boolean);
  return address && !/[{}]/.test(address.replaceAll(ID, '')) ? address : undefined;
}

export function isUsableTemplate(template: string): boolean {
  return (
    !/[\r\n]/.test(template.trim()) &&
    (template.includes(TEXT) ? template.split(TEXT).length === 2 : template.includes(ID))
  );
}

/** `folder` is the file or folder that the config lists. */
export function templateOf(concept: Concept, text: string, folder: string): ConceptTemplate {
  return { text: text.trim(), id: siteIdOf(concept, folder), folder };
}

/** The value of `{id}`: the page's path in its folder, or the entry's anchor, or else the slug of its name. */
export function siteIdOf({ name, sources: [source] }: Concept, folder: string): string {
  if (source?.layout !== 'file') return source?.anchor ?? slug(name);
  const { path } = source;
  const page = isIndexPage(path) ? path.slice(0, path.lastIndexOf('/')) : path.slice(0, -extensionOf(path).length);
  return page.startsWith(`${folder}/`) ? pathFrom(folder, page) : page.slice(page.lastIndexOf('/') + 1);
}
