import type { StemmedCode } from './stemmers';

/** What `stemmedLanguage` makes a language of. A list is words in lower case, with spaces between them. */
export interface Description {
  code: StemmedCode;
  functionWords: string;
}
