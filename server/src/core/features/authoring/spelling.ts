/** What a concept's entry must say, so that one form of a word is written for the others. */
import { SHORT_LIST_LIMIT } from '../../glossary/concept';
import { quotedIfNeeded } from '../../glossary/directives';
import type { GlossaryEntry } from '../../glossary/entry';
import type { GlossaryAuthoring } from '../../glossary/formats/format';
import { swapByScript } from '../../language/by-script';
import type { Language } from '../../language/language';
import { hasOwnCapitals } from '../../match/own-capitals';
import { followedBy } from '../../text/edits';
import { capitalize, hasCapital, termKey } from '../../text/fold';
import { applyEdits, type Edit } from '../../text/span';
import { listedItems } from '../diagnostics/glossary-entries';

export interface Spelling {
  keep: string;
  others: string[];
  /** The language of a document that has the word. */
  language: Language;
}

interface EntryInFile {
  text: string;
  path: string;
  name: string;
  authoring: GlossaryAuthoring;
}

/**
 * The name that a concept should have once it gains the rule. If its name is one of the forms, it becomes the kept
 * form, with a first capital if it had one only as a heading.
 */
export function titleUnder({ keep, others, language }: Spelling, name: string): string {
  const forms = [keep, ...others];
  if (!forms.some((form) => termKey(form) === termKey(name))) return name;
  const isOnlyTitled = hasCapital(name) && !hasOwnCapitals(name) && !forms.some(hasCapital);
  if (!isOnlyTitled || !others.every((form) => swapByScript(language, form, keep).isRespelling)) return keep;
  return name.toLowerCase() === keep ? name : capitalize(keep);
}

/**
 * The edits that add the rule to an entry, apart from renaming it to `title`. A concept that `isNew` exists only for
 * the rule, so it is never linked.
 */
export function ruleEdits(
  { text: original, path, name, authoring }: EntryInFile,
  spelling: Spelling,
  { title, isNew }: { title: string; isNew: boolean },
): Edit[] {
  const { keep, others, language } = spelling;
  let [text, edits]: [string, Edit[]] = [original, []];
  const entry = (): GlossaryEntry => {
    const { entries, concepts } = authoring.readDetail(text, path);
    return entries[concepts.findIndex((concept) => termKey(concept.name) === termKey(name))]!;
  };
  const make = (...more: Edit[]): void => {
    edits = followedBy(original, edits, more);
    text = applyEdits(original, edits);
  };
  const lists = (directive: string, term: string): boolean =>
    listedItems(entry(), directive).some(([, item]) => item.text === term);
  const lacksKept = (): boolean => title !== keep && !lists('synonyms', keep) && !lists('aliases', keep);

  const contrary = (): ReturnType<typeof listedItems> =>
    ['aliases', 'synonyms', 'avoid']
      .flatMap((list) => listedItems(entry(), list))
      .filter(([directive, item]) => {
        const form = formOf(item.text, spelling);
        return form !== undefined && (form === keep) === (directive.name === 'avoid');
      })
      // An abbreviation in brackets is part of another item, and cannot be removed alone.
      .filter(([, item]) => text.slice(item.start, item.end) === item.text);
  for (let left = contrary().length; left > 0; left--) {
    const [directive, item] = contrary()[0] ?? [];
    if (!directive || !item) break;
    // A `synonyms::` list just over the limit is read as topics. With one item fewer, the rest would become true
    // synonyms.
    const holdsPlace =
      directive.name === 'synonyms' && listedItems(entry(), 'synonyms').length === SHORT_LIST_LIMIT + 1;
    const isReplaced = directive.name !== 'avoid' && (lacksKept() || holdsPlace);
    make(isReplaced ? { ...item, text: quotedIfNeeded(keep) } : authoring.removeListItem(text, directive, item));
  }
  if (lacksKept()) make(authoring.addSynonym(text, entry(), keep));
  for (const form of others) if (!lists('avoid', form)) make(...authoring.addRule(text, entry(), 'avoid', form));
  const respells = (words: string): boolean => others.every((form) => swapByScript(language, form, words).isRespelling);
  if (title !== keep && respells(keep) && !respells(title) && !lists('fix', 'respell'))
    make(...authoring.addRule(text, entry(), 'fix', 'respell'));
  if (isNew) make(...authoring.addRule(text, entry(), 'link', 'never'));

  // A new entry at the end of its file comes with an empty line for a description.
  const spare = /(?<=\n)\r?\n$/.exec(text);
  if (spare && (edits.at(-1)?.end ?? -1) >= original.trimEnd().length)
    make({ start: spare.index, end: text.length, text: '' });
  return edits;
}

/** Which of the forms a listed term is. Letter case counts only where two forms differ in nothing else. */
function formOf(term: string, { keep, others }: Spelling): string | undefined {
  const alike = [keep, ...others].filter((form) => form.toLowerCase() === term.toLowerCase());
  return alike.length > 1 ? alike.find((form) => form === term) : alike[0];
}
