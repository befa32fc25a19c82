/** How each HTML element affects the text in it. */
import { wordSet } from '../../../text/fold';
import { CONTROLS, HEADING, SHOWN, SHOWN_KEYS, VERBATIM } from '../../html-elements';
import type { EditLimit, Enclosure } from '../../structure';
import { holdsCode, wordsOfName } from '../markdown/bodies';
import type { Treatment } from '../markdown/regions';
import { attributeOf, valueOf, type Attribute, type Tag } from './tokens';

/** The elements whose tags do not end a sentence. */
export const INLINE = wordSet(`
  a abbr acronym b bdi bdo big br cite code data del dfn em font i img input ins kbd mark math nobr q rb ruby s samp
  small span strike strong sub sup svg time tt u var wbr
`);
export const VOID = wordSet('area base basefont br col embed frame hr img input link meta param source track wbr');
/** A browser shows what they hold as it is written, or not at all. */
const RAW = wordSet('iframe listing noembed noframes plaintext xmp');
const WITHOUT_LINKS = wordSet('datalist optgroup select title');
const INTERACTIVE_ROLES = wordSet('button checkbox link menuitem option radio switch tab');
/** Matches the name of an attribute by which a tool translates or replaces the element's text. */
const KEYED = /(?:^|[^a-z])(?:i18n|l10n|translate|localize|bind(?:-html)?$|u?text$|t$)/;
const CLICKED = /^(?:onclick|\(click\)|@click|ng-click|\[?routerlink\]?|href|contenteditable)$/;
/** Words in the name or class of an icon. An icon font draws a word such as "home" as a picture. */
const ICON_WORDS = wordSet('icon icons symbols');
const SHOWN_META = /^(?:(?:og|twitter):)?(?:description|title)$/;
const LAX_TO_STRICT: (Treatment | undefined)[] = [undefined, 'words-only', 'label', 'read-only', 'not-prose'];

export const ENCLOSURES = new Map<string, Enclosure>([
  ['blockquote', 'quote'],
  ['ul', 'list'],
  ['ol', 'list'],
  ['em', 'emphasis'],
  ['i', 'emphasis'],
  ['strong', 'strong'],
  ['b', 'strong'],
  ['th', 'table-header'],
]);

export function stricter(one: Treatment | undefined, other: Treatment | undefined): Treatment | undefined {
  if (!one || !other) return one ?? other;
  return LAX_TO_STRICT.indexOf(one) > LAX_TO_STRICT.indexOf(other) ? one : other;
}

/** Whether this is a framework's component, or a template engine's element. */
export function isCustom(name: string): boolean {
  return name.includes('-') || name.includes(':');
}

/** The level of a heading, or 0 for any other element. */
export function headingLevelOf(tag: Tag, text: string): number {
  if (HEADING.test(tag.name)) return Number(tag.name[1]) || 2;
  return valueOf(tag, 'role', text) === 'heading' ? Number(valueOf(tag, 'aria-level', text)) || 2 : 0;
}

/** The language that a tag states, in lower case. Empty if it states none. */
export function languageOf(tag: Tag, text: string): string {
  return valueOf(tag, 'lang', text) || valueOf(tag, 'xml:lang', text);
}

/** The treatment that the kind of element calls for. It applies to the content, and not to the attributes. */
export function treatmentOfContent(tag: Tag, text: string): Treatment | undefined {
  const { name, attributes } = tag;
  if (VERBATIM.has(name) || RAW.has(name) || (isCustom(name) && (holdsCode(name) || isIcon(name)))) return 'not-prose';
  const classes = name === 'html' || name === 'body' ? '' : valueOf(tag, 'class', text);
  // A wrapper such as `<div class="with-icon">` may hold whole sentences.
  if (classes && (name === 'i' || name === 'span') && isIcon(classes)) return 'not-prose';
  if (classes && holdsCode(classes)) return 'read-only';
  if (name === 'a' && attributeOf(tag, 'href')) return 'label';
  const isControl =
    CONTROLS.has(name) ||
    INTERACTIVE_ROLES.has(valueOf(tag, 'role', text)) ||
    attributes.some((attribute) => CLICKED.test(attribute.name));
  return isControl || WITHOUT_LINKS.has(name) || isCustom(name) ? 'words-only' : undefined;
}

/**
 * The treatment that the element's language and translation attributes call for. It applies to both content and
 * attributes.
 */
export function treatmentOfWording(tag: Tag, text: string, pageLanguage: string): Treatment | undefined {
  if (tag.attributes.length === 0) return undefined;
  const translate = valueOf(tag, 'translate', text);
  const isRoot = tag.name === 'html' || tag.name === 'body';
  if (translate === 'no' || (!isRoot && /(?:^|\s)notranslate(?:\s|$)/.test(valueOf(tag, 'class', text))))
    return 'not-prose';
  const language = languageOf(tag, text);
  if (language && language.split(/[-_]/)[0] !== pageLanguage.split(/[-_]/)[0]) return 'read-only';
  const isKeyed = ({ name }: Attribute): boolean => KEYED.test(name) && !(name === 'translate' && translate === 'yes');
  return !isRoot && tag.attributes.some(isKeyed) ? 'read-only' : undefined;
}

/** How far an attribute's value may be edited. Undefined if no reader sees the value. */
export function limitOfAttribute({ name, isQuoted }: Attribute, tag: Tag, text: string): EditLimit | undefined {
  if (SHOWN_KEYS.includes(name)) return 'read-only';
  // A form submits its button's value, so a server may depend on it.
  if (name === 'value' && tag.name === 'input')
    return /^(?:submit|button|reset)$/.test(valueOf(tag, 'type', text)) ? 'read-only' : undefined;
  const isShown =
    tag.name === 'meta'
      ? name === 'content' && SHOWN_META.test(valueOf(tag, 'name', text) || valueOf(tag, 'property', text))
      : SHOWN.includes(name) && tag.name !== 'link' && tag.name !== 'style';
  if (!isShown) return undefined;
  // A space would end a value that has no quotes, and a component may take its title for a key.
  return isQuoted && !isCustom(tag.name) ? 'words-only' : 'read-only';
}

function isIcon(names: string): boolean {
  return wordsOfName(names).some((word) => ICON_WORDS.has(word));
}
