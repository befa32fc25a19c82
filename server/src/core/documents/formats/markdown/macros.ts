/** Approximates what a site shows for the macros, tags and references in a line of Markdown. */
import { either } from '../../../text/either';
import { decodeEntities } from '../../../text/entities';
import { wordSet } from '../../../text/fold';
import { readInline, wordsOf, type InlinePiece, type InlineRule } from '../../inline-piece';
import { roleAsWords } from '../rst/roles';

/** The arguments that hold what a macro shows, the surest first. */
const SHOWN_ARGUMENTS = ['text', 'label', 'display', 'term', 'term_id'];
/** The macros whose first argument is the word that they explain. */
const GLOSSARY_MACRO = /gloss(?:ary)?(?:[-_]?(?:term|tooltip|link))?$|^(?:term|abbr|tooltip)$/i;
const ARGUMENT = /(?:([\w-]+)\s*[=:]\s*)?(?:"([^"]*)"|'([^']*)'|`([^`]*)`|([^\s,"']+))/g;
/** The tags that are dropped. Any other word in angle brackets may be meant literally: `List<T>`, `<name>`. */
const INLINE_TAGS = wordSet(
  'a abbr b cite code del dfn em i img ins kbd mark q s samp small span strong sub sup tt u var',
);
const BLOCK_TAGS = wordSet('blockquote br dd div dl dt li ol p ul');
const NOT_SHOWN = either(
  [
    /\{\/\*[^]{0,1000}?\*\/\}/, // An MDX comment
    /<!--[^]{0,1000}?-->/,
    /\{:[^{}]*\}/, // kramdown's attributes
    /(?<=[)`])\{ ?[.#][^{}]*\}/, // The attributes of a link or a code span
    /\[\^[^\s\]]+\]/, // A footnote's mark
  ],
  'y',
);
const STARTS = /[\\`{<[&]/g;

/** Several times what a hover shows. */
const LONGEST_READ = 5000;

/** Whether a page defines a link's label, as `[label]:`, or closes a component, as `</Name>`. */
type PageHas = (mark: string) => boolean;

const words = (text = ''): InlinePiece[] => [{ text }];

const RULES: InlineRule<PageHas>[] = [
  [/\\.|(`+)[^`]+\1/y, ([written]) => words(written)],
  [/\{([\w:+-]{1,40})\}`([^`]+)`/y, ([, role, content]) => words(asMarkdown(roleAsWords(role!, content!)))],
  [/\{\{[<%]\s*(\/?[\w./-]*)([^]{0,1000}?)\/?[>%]\}\}/y, ([, name, rest]) => words(shownBy(name!, rest!))],
  [/\{%-?\s*(\w*)([^]{0,1000}?)%\}/y, ([, name, rest]) => words(shownBy(name!, rest!))],
  [/\{\{\s*([\w-]+)\s*\(([^{}]{0,1000})\)\s*\}\}/y, ([, name, list]) => words(shownByCall(name!, list!))],
  [/\{\{-?([^{}]{1,300})\}\}/y, ([, expression]) => words(shownByVariable(expression!))],
  [NOT_SHOWN, () => []],
  [/<((?:https?|mailto):[^\s<>]+)>/y, ([, address]) => words(address)],
  [/<(\/?)([a-z][\w.]*)(\s[^<>]*?)?(\/?)>/iy, tagAsWords],
  [/(?<![\w\]])\[([^[\]]+)\](?:\[([^[\]]*)\])?(?![({\]])/y, referenceAsWords],
  [/&#?\w+;/y, ([entity]) => words(decodeEntities(entity).replace(/^[<*_`[\]]$/, '\\$&'))],
];

/** Inline Markdown on one line, with each macro replaced by its words. */
export function withMacrosAsWords(markdown: string, pageHas: PageHas = () => false): string {
  if (!/[{<[&]/.test(markdown)) return markdown;
  return wordsOf(readInline(markdown.slice(0, LONGEST_READ), STARTS, RULES, pageHas));
}

/** Makes a `PageHas` that searches the page once, at its first call. */
export function marksOf(page: string): PageHas {
  let marks: Set<string> | undefined;
  return (mark) => (marks ??= new Set(page.toLowerCase().match(/\[[^[\]\n]+\]:|<\/[\w.]+>/g))).has(mark.toLowerCase());
}

function asMarkdown({ text, isCode }: InlinePiece): string {
  return isCode ? `\`${text}\`` : text;
}

/**
 * The text that a shortcode, a Liquid tag or a component shows. Most only wrap or lay out, and show nothing themselves.
 */
function shownBy(macro: string, written: string): string | undefined {
  const list = Array.from(written.matchAll(ARGUMENT), ([, name, ...values]) => ({
    name,
    value: values.find((value) => value !== undefined)!,
  }));
  const named = SHOWN_ARGUMENTS.flatMap((wanted) => list.filter(({ name }) => name === wanted))[0];
  if (named) return named.name === 'term_id' ? named.value.replace(/[-_]/g, ' ') : named.value;
  // `{{< gloss "pod" >}}pods{{< /gloss >}}` has its words between the tags.
  const takesWord = /^(?:param|data)$/.test(macro) || (GLOSSARY_MACRO.test(macro) && macro !== 'gloss');
  const first = list.find(({ name }) => name === undefined);
  return takesWord && first ? (macro === 'data' ? lastName(first.value) : first.value) : undefined;
}

/** MDN's macros take a target, and then the words to show if those differ. */
function shownByCall(macro: string, written: string): string | undefined {
  if (/sidebar|^embed|_(?:header|inline)$/i.test(macro)) return undefined;
  const [target, label] = Array.from(written.matchAll(ARGUMENT), (found) => found.slice(2).find(Boolean));
  return /^rfc$/i.test(macro) ? `RFC ${target}` : (label ?? target);
}

/** A variable is shown as its name, since its value is in the site's config. */
function shownByVariable(expression: string): string | undefined {
  const value = expression.split('|')[0]!.trim();
  if (/sidebar$|_(?:header|inline)$|url$/i.test(value)) return undefined;
  return /^["'](.*)["']$/.exec(value)?.[1] ?? lastName(value);
}

function lastName(path: string): string {
  return path.slice(path.lastIndexOf('.') + 1).replaceAll('_', ' ');
}

function tagAsWords(
  [, closes, name = '', rest = '', closesItself]: RegExpExecArray,
  pageHas: PageHas,
): InlinePiece[] | undefined {
  if (BLOCK_TAGS.has(name)) return words(' ');
  if (name === 'code') return words('`');
  if (INLINE_TAGS.has(name)) return [];
  const isComponent = /^[A-Z]/.test(name) && (closes || closesItself || pageHas(`</${name}>`));
  return isComponent ? words(closesItself && GLOSSARY_MACRO.test(name) ? shownBy(name, rest) : '') : undefined;
}

function referenceAsWords([, text = '', label]: RegExpExecArray, pageHas: PageHas): InlinePiece[] | undefined {
  return label !== undefined || pageHas(`[${text}]:`) ? words(withMacrosAsWords(text, pageHas)) : undefined;
}
