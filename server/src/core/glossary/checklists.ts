import type { BuiltInItems } from '../language/checklist-wording';
import type { Language } from '../language/language';
import { termKey } from '../text/fold';
import type { Checklist } from './concept';

/**
 * The built-in checklists and the project's. A file that has a built-in checklist's name replaces its list of items,
 * and an item that both have keeps the built-in terms too.
 */
export function allChecklists(fromFiles: Checklist[], language: Language): Checklist[] {
  const byName = new Map(
    Object.entries(language.checklists.builtIn).map(([name, items]) => [name, checklist(name, items)]),
  );
  for (const own of fromFiles) {
    const inherited = byName.get(own.name)?.items ?? [];
    const items = own.items.map((item) => {
      const base = inherited.find(({ id }) => id === item.id);
      return {
        ...item,
        description: item.description || (base?.description ?? ''),
        terms: [...item.terms, ...(base?.terms ?? [])],
      };
    });
    byName.set(own.name, { ...own, items });
  }
  return [...byName.values()];
}

function checklist(name: string, items: BuiltInItems): Checklist {
  return {
    name,
    appliesTo: [],
    items: Object.entries(items).map(([id, [description, ...terms]]) => ({ id, description, terms })),
  };
}

export function checklistKey(name: string): string {
  return termKey(name.trim()).replaceAll(' ', '_');
}

/** A heading's words as an item's id. Its emoji, its punctuation and its asides in brackets do not count. */
export function headingKey(heading: string): string {
  const words = termKey(heading.replace(/\([^()]*\)/g, ' ')).match(/[\p{L}\d][\p{L}\p{M}\d]*/gu);
  return words?.join('_') ?? '';
}

/** A line with its spacing evened out, so that a template's line equals a copy of it. */
export function lineKey(line: string): string {
  return line.trim().replace(/\s+/g, ' ');
}
