/** Turns the entries of a table or a termbase into concepts, and records why any entry gives none. */
import { capitalisesNouns } from '../../../language/codes';
import type { TermStatus } from '../../../language/labels-shape';
import { termKey } from '../../../text/fold';
import { baseName } from '../../../text/paths';
import type { Concept, ConceptSource } from '../../concept';
import type { ConceptRules } from '../../rule-directives';
import type { GlossaryFormat, GraphFile } from '../format';
import { conceptOfEntry } from '../read-only';
import { noteCapitals } from './capitals';

export const MOST_ENTRIES = 100_000;
/** Completes "The file …". */
export const TOO_MANY_ENTRIES = 'has more than 100,000 entries; split it';
export const LONGEST_TERM = 200;
/** Each fault is reported separately, and a file of the wrong kind could have one on every line. */
export const MOST_FAULTS = 1000;

/** A position in a file. In a workbook, the lines are a sheet's rows. */
export interface Place {
  line: number;
  character?: number;
  sheet?: string;
  /** Set if the place is in another file than the one that is being read. */
  path?: string;
}

export interface RatedTerm extends Place {
  text: string;
  status?: TermStatus;
}

/** One concept, as the file has it. */
export interface Entry {
  /** At least one. */
  terms: RatedTerm[];
  description?: string;
  related?: string[];
  url?: string;
  reason?: string;
  rules?: ConceptRules;
}

/** The statuses that let a term be a concept's name, best first. */
const NAMING_ORDER = ['preferred', undefined, 'admitted'] as const;

export class DataFile {
  readonly #concepts: Concept[] = [];
  readonly #faults: NonNullable<GraphFile['faults']> = [];
  readonly #unused: NonNullable<GraphFile['unused']> = [];
  readonly #idCounts = new Map<string, number>();

  constructor(
    private readonly format: GlossaryFormat,
    readonly path: string | undefined,
  ) {}

  /** Adds the entry's concept and returns it. If the entry gives none, the reason is recorded instead. */
  add({ terms, description = '', related = [], url, reason, rules }: Entry, idPrefix = ''): Concept | undefined {
    if (this.#concepts.length + this.#unused.length >= MOST_ENTRIES) throw new Error(TOO_MANY_ENTRIES);
    const name = NAMING_ORDER.map((rank) => terms.find(({ status }) => status === rank)).find(Boolean);
    if (!name) {
      const isDraft = terms.some(({ status }) => status === 'draft');
      const why = isDraft ? 'it is a draft' : 'it is deprecated, and no term is given to use instead';
      return void this.leaveOut(terms[0]!.text, why, terms[0]);
    }
    if (name.text.length > LONGEST_TERM)
      return void this.fault(`has a term of more than ${LONGEST_TERM} characters`, name, 'shorten it');

    const concept = conceptOfEntry(name.text, this.#sourceOf(name));
    const others = terms.filter((term) => term !== name && term.text.length <= LONGEST_TERM);
    const texts = (...wanted: RatedTerm['status'][]): string[] =>
      others.filter(({ status }) => wanted.includes(status)).map(({ text }) => text.normalize());
    const synonyms = texts(...NAMING_ORDER).filter((text) => termKey(text) !== termKey(concept.name));
    concept.id = this.#freeId(concept.id.replace('#', () => `#${idPrefix}`));
    concept.description = description;
    concept.trueSynonyms = [...new Set([...concept.trueSynonyms, ...synonyms])];
    concept.avoided = [...new Set(texts('deprecated'))].filter((text) => text !== concept.name);
    concept.related = related;
    concept.url = url && /^(?:https?:\/\/|\/(?!\/))\S+$/i.test(url) ? url : undefined;
    concept.reason = reason || undefined;
    Object.assign(concept, rules);
    // A row for "npm" with the synonym "yarn" explains a word. It does not ask for commands to be rewritten.
    concept.rewrite = { enabled: false, flags: [] };
    if (this.path === undefined) concept.sources = [];
    this.#concepts.push(concept);
    return concept;
  }

  /** `what` completes "The file …". */
  fault(what: string, place: Place, advice?: string): void {
    const cause = `${what} ${wordsFor(place)}${advice ? `; ${advice}` : ''}`;
    const line = place.sheet === undefined && place.path === undefined ? place.line : undefined;
    if (this.#faults.push({ cause, line }) > MOST_FAULTS)
      throw new Error(`has more than 1,000 entries that cannot be read. The first: it ${this.#faults[0]!.cause}`);
  }

  /** `reason` completes "It is left out: …". */
  leaveOut(entry: string, reason: string, place?: Place): void {
    const name = shortened(entry, LONGEST_TERM);
    if (place?.sheet === undefined) this.#unused.push({ entry: name, reason, path: place?.path, line: place?.line });
    else this.#unused.push({ entry: `${name} (${wordsFor(place)})`, reason });
  }

  /** `language` is that of the terms, if it is known. */
  done(language?: string): GraphFile {
    if (!capitalisesNouns(language)) noteCapitals(this.#concepts);
    const { format, path = format.name } = this;
    return { path, format, concepts: this.#concepts, faults: this.#faults, unused: this.#unused };
  }

  #sourceOf({ text, line, character = 0, sheet, path }: RatedTerm): ConceptSource {
    const nameRange = { start: { line, character }, end: { line, character: character + text.length } };
    return { path: path ?? this.path ?? 'glossary', sheet, nameRange, endLine: line + 1 };
  }

  /** Adds a number to an id that is taken. "C" and "C++", for example, have the same slug. */
  #freeId(id: string): string {
    let free = id;
    while (this.#idCounts.has(free)) {
      this.#idCounts.set(id, this.#idCounts.get(id)! + 1);
      free = `${id}-${this.#idCounts.get(id)}`;
    }
    this.#idCounts.set(free, 0);
    return free;
  }
}

export function onOneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Cuts a text short, to quote it in a message. */
export function shortened(text: string, limit = 40): string {
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}

/** Throws if the text has U+FFFD, the mark of bytes that were not UTF-8. The message completes "The file …". */
export function refuseOtherEncoding(text: string, advice: string): void {
  const at = text.indexOf('\uFFFD');
  if (at < 0) return;
  throw new Error(`is not UTF-8 text, as line ${text.slice(0, at).split(/\r\n?|\n/).length} shows; ${advice}`);
}

function wordsFor({ line, sheet, path }: Place): string {
  if (sheet !== undefined) return `in row ${line + 1} of the sheet “${sheet}”`;
  return `on line ${line + 1}${path === undefined ? '' : ` of ${baseName(path)}, which it imports`}`;
}
