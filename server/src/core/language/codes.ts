/** Which language a code or a name stands for, in the header of a table or the attribute of a term base. */

/** Not `id` and `no`, which head other columns far more often. Their languages are known by name. */
const CODES =
  `af am ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hi hr hu hy is it ja ka kk km kn ko
  lt lv mk ml mn mr ms mt nb ne nl nn pa pl pt ro ru sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh`.split(/\s+/);
const KNOWN_BY_NAME = ['id', 'no'];
const WITH_REGION = /^([a-z]{2})(?:[-_][a-z]{4})?(?:[-_](?:[a-z]{2}|\d{3}))?$/;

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

function namesOfLanguages(): Map<string, string> {
  const namesIn = (code: string): Intl.DisplayNames => new Intl.DisplayNames(code, { type: 'language' });
  const inEnglish = namesIn('en');
  return new Map(
    [...CODES, ...KNOWN_BY_NAME].flatMap((code) =>
      [inEnglish, namesIn(code)].map((names) => [names.of(code)!.toLowerCase(), code] as const),
    ),
  );
}
