/** Two letters, then perhaps a script or a region: `fr`, `pt-br`, `zh_Hans`, `es-419`. */
const TAG = /^[a-z]{2}(?:[-_](?:[a-z]{4}|[a-z]{2}|\d{3}))?$/i;

let names: Intl.DisplayNames | undefined;

/** The tag that a folder's name or a part of a file's name could be, in its usual spelling. `it` may still be no language. */
export function languageTagOf(name: string): string | undefined {
  if (!TAG.test(name)) return undefined;
  const tag = name.replace('_', '-');
  return languageName(tag.slice(0, 2)) && Intl.getCanonicalLocales(tag)[0];
}

/** In English, for messages. */
export function languageName(tag: string): string | undefined {
  names ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return names.of(tag);
}

/** `pt` for `pt-BR`. */
export function baseLanguageOf(tag: string): string {
  return tag.split(/[-_]/)[0]!.toLowerCase();
}
