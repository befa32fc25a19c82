/** Which language a code or a name stands for, in a path, the header of a table or a termbase. */

/** `id` and `no` are left out, as they are far more often other column headers. Their languages are known by name. */
const CODES =
  `af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hi hr hu hy is it ja ka kk km kn ko
  lt lv mk ml mn mr ms mt nb ne nl nn pa pl pt ro ru sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh`.split(/\s+/);
const KNOWN_BY_NAME = ['id', 'no'];
/** A language is recognised by its own name for itself, and by its name in each of these languages. */
const NAMING = ['de', 'es', 'fr', 'it', 'ja', 'ko', 'nl', 'pt', 'ru', 'zh', 'en'];
const WITH_REGION = /^([a-z]{2})(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?$/;
/** Folders whose subfolders are each named after a language. */
const TRANSLATION_FOLDERS = new Set('i18n l10n lang langs languages locale locales translations'.split(' '));

let codesByName: Map<string, string> | undefined;

/** `pt` for `pt-BR`. */
export function baseLanguageOf(tag: string): string {
  return tag.toLowerCase().split(/[-_]/)[0]!;
}

/** The ISO 639-1 code for `de`, `de-CH`, `German` or `Deutsch`. */
export function languageNamed(text: string): string | undefined {
  const name = text.toLowerCase();
  const code = WITH_REGION.exec(name)?.[1];
  if (code) return CODES.includes(code) ? code : undefined;
  return (codesByName ??= namesOfLanguages()).get(name);
}

/** Whether a config's value is a language: any well-formed tag, or a name that we know. */
export function isLanguage(text: string): boolean {
  return /^[a-z]{2,3}(?:[-_][a-z\d]+)*$/i.test(text) || languageNamed(text) !== undefined;
}

/**
 * The tag that a folder's name could be, in its usual spelling: `pt-BR` for `pt_br`. The caller must still decide
 * whether a folder such as `it` is really a language.
 */
export function languageTagOf(name: string): string | undefined {
  const code = WITH_REGION.exec(name.toLowerCase())?.[1] ?? '';
  if (!CODES.includes(code) && !KNOWN_BY_NAME.includes(code)) return undefined;
  return Intl.getCanonicalLocales(name.replaceAll('_', '-'))[0];
}

export function holdsTranslations(folderName: string): boolean {
  return TRANSLATION_FOLDERS.has(folderName.toLowerCase());
}

/** The language's name in English, for messages. */
export function languageName(tag: string): string {
  const known = languageTagOf(tag);
  return known ? new Intl.DisplayNames('en', { type: 'language' }).of(known)! : tag;
}

function namesOfLanguages(): Map<string, string> {
  const codes = [...CODES, ...KNOWN_BY_NAME];
  const namesIn = (locale: string, named: string[]): [string, string][] => {
    const names = new Intl.DisplayNames(locale, { type: 'language' });
    return named.map((code) => [names.of(code)!.toLowerCase(), code]);
  };
  return new Map([
    ...codes.flatMap((code) => namesIn(code, [code])),
    ...NAMING.flatMap((locale) => namesIn(locale, codes)),
  ]);
}

/** Whether the language writes every noun with a capital. */
export function capitalisesNouns(code: string | undefined): boolean {
  return code !== undefined && ['de', 'lb'].includes(baseLanguageOf(code));
}
