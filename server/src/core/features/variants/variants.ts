/**
 * Finds the words that a project spells in several ways, in three looks at its prose. The first learns its words, the
 * second judges the uses of those that may have rivals, and the third confirms the uses that a row would count.
 */
import type { Language, Place, Swap } from '../../language/language';
import { DEFAULT_LANGUAGE } from '../../language/index';
import type { Analysis } from '../../match/analysis';
import { placeOf } from '../../match/place';
import { compareText, hasCapital } from '../../text/fold';
import { spanAt, type Span } from '../../text/span';
import { Census } from './census';
import { wordForms } from './compounds';
import { wordsAmong, type Form } from './forms';
import { keep, proseFrom, type KeptProse } from './kept-prose';
import { nameForms } from './names';
import { openBlocksOf } from './own-prose';
import { Sightings } from './sightings';
import { lettersOf } from './words';

export interface Counted<Where> {
  text: string;
  count: number;
  files: number;
  places: Where[];
}

export interface Reading<Where> {
  text: string;
  /** Undefined for a use that is only counted. */
  placeOf: (span: Span) => Where;
}

interface Page<Source> {
  source: Source;
  language: Language;
  prose: KeptProse;
}

interface Tallied<Where> extends Counted<Where> {
  lastPage: number;
  /** The rule that would drop this form. Undefined if its capitals alone show that it is meant. */
  swap: Swap | undefined;
}

/** A translation may be longer than its original, which is mostly English. */
const ENGLISH_HEAD_START = 2;

/** `Source` is what the caller finds a document again by. */
export class VariantFinder<Source> {
  readonly #pages: Page<Source>[] = [];
  readonly #censuses = new Map<Language, Census>();

  read(analysis: Analysis, sourceOf: () => Source): void {
    const blocks = openBlocksOf(analysis);
    if (blocks.length === 0) return;
    const { language, text, structure } = analysis;
    if (!this.#censuses.has(language)) this.#censuses.set(language, new Census(language));
    const prose = keep(blocks, structure.margins);
    this.#censuses.get(language)!.read(proseFrom(prose, text));
    this.#pages.push({ source: sourceOf(), language, prose });
  }

  /** Adds the rows to `rows`, the one most worth settling first. It yields after each short piece of work. */
  *find<Where>(
    reopen: (source: Source) => Reading<Where> | undefined,
    mostPlaces: number,
    rows: Counted<Where>[][],
  ): Generator<void> {
    const listed = new Set<string>();
    for (const census of this.#inTurn()) {
      const { language } = census;
      const sightings = new Sightings(census);
      for (const [number, page] of this.#pages.entries()) {
        const text = page.language === language ? reopen(page.source)?.text : undefined;
        if (text !== undefined) yield sightings.read(proseFrom(page.prose, text), number);
      }
      const found: Tallied<Where>[][] = [];
      const usesByPage = new Map<number, (Span & { form: Tallied<Where> })[]>();
      for (const group of sightings.groups()) {
        for (const word of wordsAmong(group, language)) {
          const forms = nameForms(word, census.reader.rules) ?? wordForms(word, census.reader.rules);
          if (forms.length < 2 || listed.has(lettersOf(forms[0]!.text))) continue;
          found.push(
            forms.map((one): Tallied<Where> => {
              const form: Tallied<Where> = {
                text: one.text,
                count: 0,
                files: 0,
                places: [],
                lastPage: -1,
                swap: swapFor(one, forms, language),
              };
              for (const { spots } of one.spellings)
                for (let at = 0; at < spots.length; at += 3) {
                  if (!usesByPage.has(spots[at]!)) usesByPage.set(spots[at]!, []);
                  usesByPage.get(spots[at]!)!.push({ start: spots[at + 1]!, end: spots[at + 2]!, form });
                }
              return form;
            }),
          );
        }
        yield;
      }
      for (const [number, uses] of [...usesByPage].sort(([a], [b]) => a - b)) {
        const page = this.#pages[number]!;
        const reading = reopen(page.source);
        if (!reading) continue;
        const prose = proseFrom(page.prose, reading.text);
        for (const use of uses.sort((a, b) => a.start - b.start)) {
          const { form } = use;
          const place = (): Place => placeOf(prose.text, spanAt(prose.blocks, use.start)!, use);
          if (form.swap && !form.swap.isMeantAt(place())) continue;
          form.count++;
          if (form.lastPage !== number) form.files++;
          form.lastPage = number;
          if (form.places.length < mostPlaces) form.places.push(reading.placeOf(use));
        }
        yield;
      }
      const own = found
        .map((forms) =>
          forms
            .filter(({ count }) => count > 0)
            .map(({ text, count, files, places }) => ({ text, count, files, places }))
            .sort((a, b) => b.count - a.count || compareText(a.text, b.text)),
        )
        .filter((forms) => forms.length > 1)
        .sort((a, b) => worthOf(b) - worthOf(a) || compareText(a[0]!.text, b[0]!.text));
      for (const forms of own) listed.add(lettersOf(forms[0]!.text));
      rows.push(...own);
    }
  }

  #inTurn(): Census[] {
    const claimOf = ({ size, language }: Census): number =>
      size * (language === DEFAULT_LANGUAGE ? ENGLISH_HEAD_START : 1);
    return [...this.#censuses.values()].sort(
      (a, b) => claimOf(b) - claimOf(a) || compareText(a.language.code, b.language.code),
    );
  }
}

function swapFor(form: Form, [first, second]: Form[], language: Language): Swap | undefined {
  return hasCapital(form.text) ? undefined : language.swap(form.text, (form === first ? second : first)!.text);
}

/** How much there is to change, and in how many files. */
function worthOf([first, ...others]: Counted<unknown>[]): number {
  const sum = others.reduce((all, { count, files }) => all + Math.sqrt(count * files), 0);
  return sum + 1 - 1 / first!.count;
}
