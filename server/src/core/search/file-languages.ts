/** Which language each searched file is in. */
import { documentFormatOf } from '../documents/formats/index';
import type { Graph } from '../glossary/graph';
import { Places } from '../glossary/places';
import { DEFAULT_LANGUAGE, languageOf } from '../language/index';
import type { Language } from '../language/language';
import { documentLanguage } from '../match/document-language';
import type { Scope } from '../text/scope';

/** What a project says of its languages, as plain data. An index has to be built again when it changes. */
export interface LanguageSettings {
  root: string;
  /** The glossary's language, for a file whose own cannot be recognised. */
  glossary: string;
  /** The language that the config gives the whole project. */
  stated?: string;
  /** The languages that the config gives to sources with a scope. */
  scoped: { holdsIn: Scope; language: string }[];
}

export type LanguageReader = (path: string, text: string) => Language;

const scopedLanguages = new WeakMap<Graph, LanguageSettings['scoped']>();

export function languageSettingsOf(graph: Graph, root: string): LanguageSettings {
  if (!scopedLanguages.has(graph)) {
    const stated = graph.table.files.flatMap(({ holdsIn, language }) =>
      holdsIn && language ? { holdsIn, language } : [],
    );
    scopedLanguages.set(graph, [...new Map(stated.map((one) => [one.language + one.holdsIn.name, one])).values()]);
  }
  return {
    root,
    glossary: graph.language.code,
    stated: graph.statedLanguage?.code,
    scoped: scopedLanguages.get(graph)!,
  };
}

/** Decides a file's language just as a view does, using places that have languages but no concepts. */
export function languageReader(settings?: LanguageSettings): LanguageReader {
  const { root = '/', glossary = DEFAULT_LANGUAGE.code, stated, scoped = [] } = settings ?? {};
  const files = scoped.map((source, at) => ({ ...source, path: `\0${at}`, concepts: [] }));
  const places = new Places(files, [], stated ? languageOf(stated) : undefined);
  return (path, text) => {
    const place = places.at(path);
    const graph = place.inLanguage(place.statedLanguage ?? languageOf(glossary));
    return documentLanguage({ path, text, format: documentFormatOf(path) }, graph, root);
  };
}
