import { DEFAULT_LANGUAGE, languageOf } from '../language/index';
import type { Language } from '../language/language';
import { recognise } from '../language/recognise';
import type { Concept } from './concept';
import type { GraphFile } from './formats/format';

const SAMPLED_CONCEPTS = 20;
const SAMPLED_LENGTH = 200;

/** The language that the config gives these files. Undefined if it gives them none, or several. */
export function languageStatedFor(files: readonly GraphFile[]): Language | undefined {
  const languages = new Set(files.flatMap(({ language }) => (language ? languageOf(language) : [])));
  return languages.size === 1 ? [...languages][0] : undefined;
}

/** The language of a glossary, recognised from the names and descriptions of an even sample of its concepts. */
export function languageShownBy(concepts: readonly Concept[]): Language {
  const step = Math.ceil(concepts.length / SAMPLED_CONCEPTS);
  const sample = concepts.flatMap(({ name, description }, index) =>
    index % step === 0 ? `${name} ${description.slice(0, SAMPLED_LENGTH)}` : [],
  );
  const found = recognise(sample.join('\n'));
  return found ? languageOf(found.code) : DEFAULT_LANGUAGE;
}
