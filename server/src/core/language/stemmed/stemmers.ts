/** The build gives each Snowball stemmer a bundle of its own, which is loaded when its first word is stemmed. */
/* eslint-disable @typescript-eslint/no-require-imports -- The core is synchronous, and `import()` is not. */

const STEMMERS = {
  de: (): unknown => require('@orama/stemmers/german'),
  es: (): unknown => require('@orama/stemmers/spanish'),
  fr: (): unknown => require('@orama/stemmers/french'),
  it: (): unknown => require('@orama/stemmers/italian'),
  nl: (): unknown => require('@orama/stemmers/dutch'),
  pt: (): unknown => require('@orama/stemmers/portuguese'),
  ru: (): unknown => require('@orama/stemmers/russian'),
  tr: (): unknown => require('@orama/stemmers/turkish'),
};

export type StemmedCode = keyof typeof STEMMERS;

type Stemmer = (word: string) => string;

/** A language's stemmer, which takes a word in lower case. */
export function snowballOf(code: StemmedCode): Stemmer {
  let stemmer: Stemmer | undefined;
  return (word) => (stemmer ??= (STEMMERS[code]() as { stemmer: Stemmer }).stemmer)(word);
}
