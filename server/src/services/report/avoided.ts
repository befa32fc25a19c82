/** The avoided terms that are still in use: the findings of `check --hints`, grouped by term. */
import type { Finding } from '../../core/features/diagnostics/finding';
import { findingsBy, rulesFor, sureFixOf } from '../../core/features/diagnostics/findings';
import { isSideFile } from '../../core/features/discovery/sources';
import type { Term } from '../../core/glossary/concept';
import type { Analysis } from '../../core/match/analysis';
import { isFailure } from '../../core/match/context';
import { recased } from '../../core/match/own-capitals';
import { wantedFor } from '../../core/match/swaps';
import { compareText, termKey } from '../../core/text/fold';
import { groupedBy } from '../../core/text/groups';
import { lazy } from '../../core/text/lazy';
import { folderOf, pathFrom } from '../../core/text/paths';
import { overlapping } from '../../core/text/span';
import { SpreadSample } from '../../core/text/spread-sample';
import { inSlices } from '../../host/pace';
import type { View } from '../../project/view';
import { MOST_PLACES, type AvoidedRow, type Place } from './rows';
import { byPosition, placeIn, type Section } from './section';

/** The avoided term that a finding is a use of. */
interface Dropped {
  text: string;
  instead: string[];
  /** A key that all forms of one word share. Only a word list's finding needs it, as its text may be inflected. */
  family?: string;
}

const NO_USES = { count: 0, inIdentifiers: 0, inSideFiles: 0, fixable: 0, hints: 0 };

type Figure = keyof typeof NO_USES;

/** The uses of one spelling under one rule. */
interface Tally extends Dropped, Pick<AvoidedRow, Figure> {
  places: SpreadSample<Place>;
  sidePlaces: SpreadSample<Place>;
  byFile: Map<string, number>;
}

export function avoidedSection(view: View): Section<AvoidedRow> {
  const tallies = new Map<string, Tally>();
  const tallyOf = (dropped: Dropped): Tally => {
    const key = JSON.stringify(dropped);
    const sample = (): SpreadSample<Place> => new SpreadSample(MOST_PLACES);
    if (!tallies.has(key))
      tallies.set(key, { ...dropped, ...NO_USES, places: sample(), sidePlaces: sample(), byFile: new Map() });
    return tallies.get(key)!;
  };
  return {
    read(document) {
      // An excluded glossary page still reaches this section, but `check` would skip it.
      if (!view.hasGlossary || view.isExcluded(document.path!)) return;
      const analysis = document.asChecked();
      const path = pathFrom(view.root, analysis.path!);
      const isAside = lazy(() => isSideFile(analysis));
      const rules = rulesFor(analysis).filter(({ replacesTerm }) => replacesTerm);
      for (const finding of findingsBy(rules, analysis)) {
        const tally = tallyOf(droppedAt(finding, analysis));
        tally.count++;
        if (finding.inIdentifier) tally.inIdentifiers++;
        if (isAside()) tally.inSideFiles++;
        if (!isFailure(finding)) tally.hints++;
        if (sureFixOf(finding)) tally.fixable++;
        tally.byFile.set(path, (tally.byFile.get(path) ?? 0) + 1);
        const places = isAside() ? tally.sidePlaces : tally.places;
        places.offer(path, () => placeIn(analysis, finding));
      }
    },
    async rows(signal) {
      const byTerm = groupedBy(underPlainForms([...tallies.values()]), ({ text }) => text.toLowerCase());
      const rows: AvoidedRow[] = [];
      await inSlices(byTerm.values(), signal, (same) => rows.push(rowOf(same.toSorted(byWeight)[0]!.text, same)));
      return rows.sort(byWeight);
    },
  };
}

/** The rows, with an empty one for each of the glossary's other avoided terms. */
export function withUnusedTerms(view: View, rows: AvoidedRow[]): AvoidedRow[] {
  const wanted = (term: Term): string => wantedFor(term, view.homeOf(term.concept).graph.language);
  const inUse = new Set(rows.map(({ text }) => text.toLowerCase()));
  const others = view.graph.terms.filter(({ kind, text }) => kind === 'avoided' && !inUse.has(text.toLowerCase()));
  const empty = Array.from(
    groupedBy(others, ({ text }) => text),
    ([text, terms]) => ({ ...rowOf(text, []), instead: [...new Set(terms.map(wanted))] }),
  );
  return [...rows, ...empty.sort(byWeight)];
}

function droppedAt(finding: Finding, analysis: Analysis): Dropped {
  const { code, start, end, subject } = finding;
  if (code === 'term-case') {
    const written = analysis.prose.slice(start, end).replace(/\s+/g, ' ');
    const text = written.toLowerCase().startsWith(subject.toLowerCase()) ? written.slice(0, subject.length) : written;
    return { text, instead: [recased(text, subject)] };
  }
  if (finding.rule === undefined) {
    const { terms } = overlapping(analysis.mentions, finding)[0]!;
    return { text: subject, instead: terms.map((term) => wantedFor(term, analysis.language)) };
  }
  const { rule, wanted } = analysis.listedWords.find(
    (words) => words.start === start && words.end === end && words.list.name === finding.rule,
  )!;
  const instead = wanted.filter(Boolean);
  const stemOf = (words: string): string => termKey(words).split(' ').map(analysis.language.search.stemOf).join(' ');
  // Add the replacements or the rule to the key, since unrelated words can share a stem.
  const meaning = instead.length > 0 ? instead.map(stemOf) : [rule.path, rule.line];
  return { text: subject, instead, family: [stemOf(subject), ...meaning].join('\n') };
}

/** Gives all forms of one word the text of the shortest form, in its commonest spelling. */
function underPlainForms(tallies: Tally[]): Tally[] {
  return [...groupedBy<Tally, unknown>(tallies, (tally) => tally.family ?? tally).values()].flatMap((forms) => {
    const [{ text, instead }] = forms.toSorted((a, b) => a.text.length - b.text.length || byWeight(a, b)) as [Tally];
    return forms.map((form) => ({ ...form, text, instead }));
  });
}

function rowOf(text: string, tallies: Tally[]): AvoidedRow {
  const sum = (key: Figure): number => tallies.reduce((all, one) => all + one[key], 0);
  const inOrder = (key: 'places' | 'sidePlaces'): Place[] => tallies.flatMap((one) => one[key].items).sort(byPosition);
  const files = tallies.flatMap(({ byFile }) => [...byFile]);
  const folders = Array.from(
    groupedBy(files, ([path]) => folderOf(path)),
    ([path, inFolder]) => ({ path, count: inFolder.reduce((all, [, count]) => all + count, 0) }),
  );
  return {
    text,
    count: sum('count'),
    files: new Set(files.map(([path]) => path)).size,
    places: [...inOrder('places'), ...inOrder('sidePlaces')].slice(0, MOST_PLACES),
    instead: [...new Set(tallies.flatMap(({ instead }) => instead))],
    inIdentifiers: sum('inIdentifiers'),
    inSideFiles: sum('inSideFiles'),
    fixable: sum('fixable'),
    hints: sum('hints'),
    folders: folders.sort((a, b) => b.count - a.count || compareText(a.path, b.path)),
  };
}

function byWeight(a: { text: string; count: number }, b: { text: string; count: number }): number {
  return b.count - a.count || compareText(a.text, b.text);
}
