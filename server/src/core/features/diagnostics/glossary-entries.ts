/** What the checks of the graph's own files share. */
import type { Concept } from '../../glossary/concept';
import type { Directive, Value } from '../../glossary/directives';
import type { GlossaryEntry } from '../../glossary/entry';
import type { GlossaryAuthoring } from '../../glossary/formats/format';
import type { Analysis } from '../../match/analysis';
import type { DiagnosticRule, Flaw } from './finding';

export interface CheckedEntry {
  entry: GlossaryEntry;
  /** The concept as the graph has it, merged with others of the same name. */
  concept: Concept;
  authoring: GlossaryAuthoring;
}

/** Makes a check of a document from a check of each concept that it defines. */
export function checkingEntries(check: (checked: CheckedEntry, analysis: Analysis) => Flaw[]): DiagnosticRule['check'] {
  return (analysis) => {
    const file = analysis.graphFile;
    return (file?.entries ?? []).flatMap((entry, index) => {
      const concept = analysis.graph.named(file!.concepts[index]!.name);
      return concept ? check({ entry, concept, authoring: file!.authoring }, analysis) : [];
    });
  };
}

export function listedItems(entry: GlossaryEntry, name: string): [Directive, Value][] {
  return entry.directives
    .filter((directive) => directive.name === name)
    .flatMap((directive) => directive.items.map((item): [Directive, Value] => [directive, item]));
}
