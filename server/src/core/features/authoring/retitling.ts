/** Gives an entry another name in its own file, and reads the result back. */
import { PageFields } from '../../documents/page-fields';
import type { GlossaryEntry } from '../../glossary/entry';
import type { GlossaryAuthoring, GraphFileDetail } from '../../glossary/formats/format';
import { nameIn } from '../../glossary/formats/markdown/page';
import { readTitle } from '../../glossary/title';
import { termKey } from '../../text/fold';
import { stemOf } from '../../text/paths';
import { applyEdits, type Edit } from '../../text/span';

/** YAML reads such a value as it stands. */
const NEEDS_NO_QUOTES = /^\p{L}[\p{L}\p{M}\d ()./_-]*$/u;

export interface NamedEntry {
  text: string;
  authoring: GlossaryAuthoring;
  entry: GlossaryEntry;
  oldName: string;
}

export interface Retitling {
  edits: Edit[];
  /** The file with those edits, at its new path. */
  after: GraphFileDetail;
}

/** Other terms in the title, such as an acronym, are kept unless the new name repeats one or would merge with them. */
export function retitling(named: NamedEntry, title: string, newPath: string): Retitling {
  const { text, authoring, entry, oldName } = named;
  const replacing = (old: string): Retitling => {
    const edits = titleEdits(named, old, title, stemOf(newPath));
    return { edits, after: authoring.readDetail(applyEdits(text, edits), newPath) };
  };
  const whole = nameIn(entry.title.text) || (entry.givenName ?? oldName);
  const { name, aliases } = readTitle(title);
  const others = [...readTitle(whole).aliases, ...(entry.aliases ?? [])].filter((other) => !oldName.includes(other));
  const repeats = [name, ...aliases].some((term) => others.some((other) => termKey(other) === termKey(term)));
  const inPlace = repeats ? undefined : replacing(oldName);
  return inPlace?.after.concepts.some((concept) => concept.name === name) ? inPlace : replacing(whole);
}

function titleEdits({ text, authoring, entry, oldName }: NamedEntry, old: string, name: string, stem: string): Edit[] {
  const { title, givenName, layout } = entry;
  const inFrontMatter = layout === 'file' ? frontMatterEdits(text, oldName, old, name) : [];
  if (title.text === '')
    return inFrontMatter.length > 0 || (givenName ?? stem) === name ? inFrontMatter : [authoring.addTitle(text, name)];
  // Bold, a link or an anchor around the name stays.
  const at = title.text.indexOf(old);
  const { start, end } = at < 0 ? title : { start: title.start + at, end: title.start + at + old.length };
  return [...inFrontMatter, { start, end, text: authoring.writeName(name) }];
}

/** A site shows the `title` of the front matter, so if that is the concept's name, it is renamed too. */
function frontMatterEdits(text: string, oldName: string, old: string, name: string): Edit[] {
  const fields = new PageFields(text);
  const title = fields.text('title');
  if (title === '' || readTitle(title).name !== oldName) return [];
  const valueStart = fields.startOf('title')!;
  const at = text.indexOf(title, valueStart);
  if (at < 0 || !/^[ \t]*["']?$/.test(text.slice(valueStart, at))) return [];
  const value = title.includes(old) ? title.replace(old, () => name) : name;
  const quote = /["']/.exec(text[at - 1]!)?.[0] ?? '';
  const written = NEEDS_NO_QUOTES.test(value) ? quote + value + quote : JSON.stringify(value);
  return [{ start: at - quote.length, end: at + title.length + quote.length, text: written }];
}
