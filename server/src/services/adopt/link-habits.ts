/** The templates that a page's links to a glossary follow. */
import type { Concept } from '../../core/glossary/concept';
import { ID, TEXT } from '../../core/glossary/link-template';
import { languageTagOf } from '../../core/language/codes';
import { isLabel } from '../../core/language/page-labels';
import { either } from '../../core/text/either';
import { decodeUrl } from '../../core/text/escapes';

/** Stands for a link to the glossary's file by its relative path, which needs no template. */
export const BY_FILE = '';

export interface LinkedGlossary {
  /** From the project's root. */
  path: string;
  /** By their ids on the site, in lower case. */
  concepts: Map<string, Concept>;
}

/** A link or a macro, split into its id and the template around it. */
export interface Usage {
  /** In lower case. */
  id: string;
  template: string;
  /** Undefined for a macro. */
  address?: string;
}

const CODE = /^ *(```|~~~)[^]*?^ *\1|`[^`\n]+`/gm;
/** A link in Markdown, whose address may hold a site's tags, or one in HTML. */
const LINK = either([/(?<!!)\[[^[\]]+\]\(((?:\{[{%][^{}]*[%}]\}|[^\s(){}])+)\)/, /<a href="([^"]+)">/], 'g');
/** A Hugo shortcode, a Liquid tag or a call of a macro. */
const TAG = /\{[{%][<%-]? *([\w-]+)[^{}]{1,300}[%}]\}/.source;
const BODY_AND_END_TAG = String.raw`([^{}\n]{1,100})\{[{%][<%-]? *(?:/|end)\1 *[>%-]?[%}]\}`;
const COMPONENT = /<([A-Z]\w*) [^<>]{1,300}>/.source;
const BODY_AND_END_OF_COMPONENT = String.raw`([^<>\n]{1,100})</\3>`;
/** Its groups are a tag's name and body, and then a component's. */
const MACRO = new RegExp(`${TAG}(?:${BODY_AND_END_TAG})?|${COMPONENT}(?:${BODY_AND_END_OF_COMPONENT})?`, 'g');
const ARGUMENT = /(?:([\w-]+)=)?(["'])(.*?)\2/g;
const TERM_MACRO = /gloss|term|tooltip|abbr|jargon/i;
const SHOWN_ARGUMENT = /^(?:text|label|display|title)$/;
const ID_AS_ANCHOR = /#(?:(?:term|glossary)-)?([^\s"'}#]+)/.source;
const ID_AS_PAGE = /([^\s"'/#]+?)(?:\/|\/index\.\w+|\.\w+)?/.source;
const END_OF_TAG = /["']? *[>%]?[%}]\}/.source;
const ID_IN_ADDRESS = new RegExp(`(?:${ID_AS_ANCHOR}|${ID_AS_PAGE})(?:${END_OF_TAG})?$`, 'd');
/** What a site's tags put before and after an address, as in `{{< ref "…" >}}` and `{{ "…" | relative_url }}`. */
const WRAPPING = either([/^\{[{%][<%]? *(?:\w+ +["']?|[\w.]+ *\}\}|["'])/, /["']? *(?:\|[\w ]+)?[>%]?[%}]\}/], 'g');

/** The addresses of all its links, and those links and macros that may lead to a term. */
export function linksIn(page: string): { addresses: string[]; usages: Usage[] } {
  const text = page.replace(CODE, (code) => (code.includes('\n') ? '' : 'code'));
  const addresses = Array.from(text.matchAll(LINK), ([, address, href]) => address ?? href!);
  const macros = [...text.matchAll(MACRO)].flatMap((found) => usagesOfMacro(found, page));
  return { addresses, usages: [...addresses.flatMap(usageOfAddress), ...macros] };
}

/** The template that a link follows, or undefined if it does not lead to this glossary. */
export function templateOfUsage({ id, template, address }: Usage, glossary: LinkedGlossary): string | undefined {
  if (!glossary.concepts.has(id)) return undefined;
  if (address === undefined) return template;
  const isMacro = /^\{[{%]/.test(address);
  const plain = address.replace(WRAPPING, '');
  if (/^(?:[a-z]+:|\/\/|#)/i.test(plain) || !mayLeadTo(plain, glossary.path)) return undefined;
  if (plain.startsWith('/') || (isMacro && !plain.startsWith('.'))) return template;
  // Any other address is relative, so it would be wrong in a page of another folder.
  return /\.mdx?(?:#|$)/.test(plain) && !isMacro ? BY_FILE : undefined;
}

function usageOfAddress(address: string): Usage[] {
  const [start, end] = ID_IN_ADDRESS.exec(address)?.indices!.slice(1).find(Boolean) ?? [];
  if (start === undefined) return [];
  const pattern = address.slice(0, start) + ID + address.slice(end);
  return [
    { id: decodeUrl(address.slice(start, end)).toLowerCase(), template: `[${TEXT}](${pattern})`, address: pattern },
  ];
}

/**
 * A macro is no use as a template if its text cannot be set, since it would change the sentence. Nor is a component that
 * the page imports, since other pages lack it.
 */
function usagesOfMacro(
  [written, macro, macroBody, component, body = macroBody]: RegExpExecArray,
  page: string,
): Usage[] {
  if (
    !TERM_MACRO.test(macro ?? component!) ||
    (component && new RegExp(`^import .*\\b${component}\\b`, 'm').test(page))
  )
    return [];
  const list = [...written.matchAll(ARGUMENT)];
  const shown = body
    ? undefined
    : (list.find(([, key]) => SHOWN_ARGUMENT.test(key ?? '')) ?? list.filter(([, key]) => !key)[1]);
  const [named, ...others] = list.filter((argument) => argument !== shown);
  if (!named || others.length > 0 || (!shown && !body)) return [];
  const withArguments = written.replace(ARGUMENT, (whole: string, key: string | undefined, quote: string) => {
    const placeholder = whole === named[0] ? ID : TEXT;
    return `${key ? `${key}=` : ''}${quote}${placeholder}${quote}`;
  });
  const at = body ? withArguments.lastIndexOf(body, withArguments.search(/(?:\{[{%][^{]*|<[^<]*)$/) - body.length) : -1;
  const template = at < 0 ? withArguments : withArguments.slice(0, at) + TEXT + withArguments.slice(at + body!.length);
  return [{ id: named[3]!.toLowerCase(), template: template.replace(/\s+/g, ' ') }];
}

/**
 * Whether an address may be that of the glossary at `path`. A site's addresses are its files' paths with some folders
 * left out, so `/reference/{id}` cannot lead to `glossary/`.
 */
function mayLeadTo(address: string, path: string): boolean {
  const namesIn = (text: string): string[] =>
    text
      .toLowerCase()
      .split('/')
      .map((name) => name.replace(/^_|\.\w+$/g, ''))
      .filter((name) => !['', '.', '..', 'index'].includes(name) && !name.includes(ID) && !languageTagOf(name));
  const [names, own] = [namesIn(address.replace(/[?#].*/, '')), namesIn(path)];
  const last = names.pop();
  // Term pages may be the whole site, and then their folder is no part of the address.
  if (last === undefined)
    return !address.includes('#') && (!address.startsWith('/') || !isLabel('glossaryName', own.at(-1) ?? ''));
  // The first folder is not compared, as it may be the one under which the whole site is served.
  return (last === own.at(-1) || isLabel('glossaryName', last)) && names.slice(1).every((name) => own.includes(name));
}
