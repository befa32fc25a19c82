import type { BuiltInItems, Language } from '../language/language';
import { termKey } from '../text/fold';
import type { Checklist } from './concept';

/** A file with a built-in checklist's name decides its items, and adds its terms to the built-in ones. */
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
