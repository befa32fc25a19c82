import { isGlossaryName, parseGraphFile } from '../graph-file';
import type { GlossaryFormat, SourceKind } from './format';
import { parseThesaurus } from './thesaurus';

const FORMATS: GlossaryFormat[] = [
  { claims: (_, kind) => kind === 'thesaurus', read: parseThesaurus },
  {
    claims: (path, kind) => kind === 'glossary' || isGlossaryName(path),
    read: (text, path, kind) => {
      const file = parseGraphFile(path!, text, true);
      if (kind !== 'glossary' || file.concepts.length > 0 || file.checklist || !/\n\s*[^\s#]/.test(text)) return file;
      const advice = 'write them as headings, a table or "**Term**: definition" lines';
      return { ...file, faults: [{ cause: `has no terms that can be read; ${advice}` }] };
    },
  },
  {
    claims: (path, kind) => kind === 'concept-file' || /(?<!\/readme)\.(?:md|markdown)$/i.test(path),
    read: (text, path) => parseGraphFile(path!, text),
  },
];

/** Undefined for a file in a folder of concepts that is none of them, such as a README or a picture. */
export function glossaryFormatOf(path: string, kind: SourceKind): GlossaryFormat | undefined {
  return FORMATS.find((format) => format.claims(path, kind));
}
