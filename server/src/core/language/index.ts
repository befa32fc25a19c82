import { ENGLISH } from './english/index';
import type { Language } from './language';

/** The human languages, by their ISO 639-1 code. */
export const LANGUAGES = { en: ENGLISH } satisfies Record<string, Language>;

export const DEFAULT_LANGUAGE: Language = LANGUAGES.en;
