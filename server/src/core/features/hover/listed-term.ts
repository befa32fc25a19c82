import type { Term } from '../../glossary/concept';
import type { Directive, Value } from '../../glossary/directives';
import type { GlossaryEntry } from '../../glossary/entry';
import { termsOf } from '../../glossary/terms';
import type { Analysis } from '../../match/analysis';
import { termKey } from '../../text/fold';
import { spanAt } from '../../text/span';

export interface ListedItem {
  entry: GlossaryEntry;
  directive: Directive;
  item: Value;
}

/** The item of a directive's list at the cursor, in a glossary file. */
export function listedItemAt({ graphFile }: Analysis, offset: number): ListedItem | undefined {
  for (const entry of graphFile?.entries ?? []) {
    for (const directive of entry.directives) {
      const item = spanAt(directive.items, offset);
      if (item) return { entry, directive, item };
    }
  }
  return undefined;
}

/** The same, if it is a synonym or an alias. */
export function listedTermAt(analysis: Analysis, offset: number): (ListedItem & { term: Term }) | undefined {
  const listed = listedItemAt(analysis, offset);
  if (listed?.directive.name !== 'synonyms' && listed?.directive.name !== 'aliases') return undefined;
  const concept = analysis.definedAt(offset);
  const term = concept && termsOf(concept).find(({ key }) => key === termKey(listed.item.text));
  return term && { ...listed, term };
}
