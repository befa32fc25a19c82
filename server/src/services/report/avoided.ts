/** The dropped terms that are still in use: the findings of `check --hints`, by term. */
import type { Finding } from '../../core/features/diagnostics/finding';
import { findingsIn, sureFixOf } from '../../core/features/diagnostics/findings';
import type { WordRule } from '../../core/glossary/word-rules';
import type { Analysis } from '../../core/match/analysis';
import { recased } from '../../core/match/own-capitals';
import { compareText, termKey } from '../../core/text/fold';
import { groupedBy } from '../../core/text/groups';
import { folderOf, pathFrom } from '../../core/text/paths';
import { overlapping } from '../../core/text/span';
import { inSlices } from '../../host/pace';
import type { View } from '../../project/view';
import { MOST_PLACES, type AvoidedRow, type Place } from './rows';
import { placeIn, type Section } from './section';

/** What a finding is a use of. */
interface Dropped {
  text: string;
  instead: string[];
  /** Set for a word list's finding, whose text is in whatever form the sentence has. */
  family?: { rule: WordRule; stem: string };
}

/** The uses of one spelling under one rule. */
interface Tally extends Dropped, Pick<AvoidedRow, 'count' | 'inIdentifiers' | 'fixable' | 'places'> {
  byFile: Map<string, number>;
}

export function avoidedSection(view: View): Section<AvoidedRow> {
  /** By a word list's rule, or by nothing for the glossary, and then by text. */
  const tallies = new Map<WordRule | undefined, Map<string, Tally>>();
  const tallyOf = (dropped: Dropped): Tally => {
    const rule = dropped.family?.rule;
    const byText = tallies.get(rule) ?? tallies.set(rule, new Map()).get(rule)!;
    const key = [dropped.text, ...dropped.instead].join('\n');
    if (!byText.has(key))
      byText.set(key, { ...dropped, count: 0, inIdentifiers: 0, fixable: 0, places: [], byFile: new Map() });
    return byText.get(key)!;
  };
  return {
    read(prose) {
      const analysis = asChecked(prose, view);
      if (!analysis) return;
      const path = pathFrom(view.root, analysis.path!);
      for (const finding of findingsIn(analysis)) {
        const dropped = droppedAt(finding, analysis);
        if (!dropped) continue;
        const tally = tallyOf(dropped);
        tally.count++;
        if (finding.inIdentifier) tally.inIdentifiers++;
        if (sureFixOf(finding)) tally.fixable++;
        tally.byFile.set(path, (tally.byFile.get(path) ?? 0) + 1);
        if (tally.places.length < MOST_PLACES) tally.places.push(placeIn(analysis, finding));
      }
    },
    async rows(signal) {
      const all = [...tallies.values()].flatMap((byText) => underPlainForms([...byText.values()]));
      const rows: AvoidedRow[] = [];
      await inSlices(
        groupedBy(all, ({ text }) => text),
        signal,
        ([text, same]) => rows.push(rowOf(text, same)),
      );
      return rows.sort(byWeight);
    },
  };
}

/** The rows, with an empty one for each of the glossary's other avoided terms. */
export function withUnusedTerms({ graph }: View, rows: AvoidedRow[]): AvoidedRow[] {
  const inUse = new Set(rows.map(({ text }) => text));
  const others = graph.terms.filter(({ kind, text }) => kind === 'avoided' && !inUse.has(text));
  const empty = Array.from(
    groupedBy(others, ({ text }) => text),
    ([text, terms]) => ({ ...rowOf(text, []), instead: [...new Set(terms.map(({ concept }) => concept.name))] }),
  );
  return [...rows, ...empty.sort(byWeight)];
}

/** Undefined if `check` would find no dropped term. The other sections are given code without its identifiers. */
function asChecked(prose: Analysis, view: View): Analysis | undefined {
  const { text, path, graph, wordLists, isCode } = prose;
  if ((graph.concepts.length === 0 && wordLists.length === 0) || view.isExcluded(path!)) return undefined;
  return isCode ? view.analyse({ text, path, sought: 'avoided' }, prose) : prose;
}

function droppedAt(finding: Finding, analysis: Analysis): Dropped | undefined {
  const { code, start, end, subject } = finding;
  if (code === 'term-case') {
    const written = analysis.prose.slice(start, end).replace(/\s+/g, ' ');
    const text = written.toLowerCase().startsWith(subject.toLowerCase()) ? written.slice(0, subject.length) : written;
    return { text, instead: [recased(text, subject)] };
  }
  if (code !== 'avoided-term') return undefined;
  if (finding.rule === undefined) {
    const { terms } = overlapping(analysis.mentions, finding)[0]!;
    return { text: subject, instead: terms.map(({ concept }) => concept.name) };
  }
  const { rule, wanted } = analysis.listedWords.find(
    (words) => words.start === start && words.end === end && words.list.name === finding.rule,
  )!;
  const stem = termKey(subject).split(' ').map(analysis.language.search.stemOf).join(' ');
  return { text: subject, instead: wanted.filter(Boolean), family: { rule, stem } };
}

/** The forms of one word that one rule finds all take the name of the shortest, in its commonest spelling. */
function underPlainForms(ofRule: Tally[]): Tally[] {
  return [...groupedBy(ofRule, ({ family, text }) => family?.stem ?? text).values()].flatMap((forms) => {
    if (!forms[0]!.family) return forms;
    const [{ text, instead }] = forms.toSorted((a, b) => a.text.length - b.text.length || byWeight(a, b)) as [Tally];
    return forms.map((form) => ({ ...form, text, instead }));
  });
}

function rowOf(text: string, tallies: Tally[]): AvoidedRow {
  const sum = (key: 'count' | 'inIdentifiers' | 'fixable'): number => tallies.reduce((all, one) => all + one[key], 0);
  const files = tallies.flatMap(({ byFile }) => [...byFile]);
  const folders = Array.from(
    groupedBy(files, ([path]) => folderOf(path)),
    ([path, inFolder]) => ({ path, count: inFolder.reduce((all, [, count]) => all + count, 0) }),
  );
  return {
    text,
    count: sum('count'),
    files: new Set(files.map(([path]) => path)).size,
    places: tallies
      .flatMap(({ places }) => places)
      .sort(byPosition)
      .slice(0, MOST_PLACES),
    instead: [...new Set(tallies.flatMap(({ instead }) => instead))],
    inIdentifiers: sum('inIdentifiers'),
    fixable: sum('fixable'),
    folders: folders.sort((a, b) => b.count - a.count || compareText(a.path, b.path)),
  };
}

function byWeight(a: { text: string; count: number }, b: { text: string; count: number }): number {
  return b.count - a.count || compareText(a.text, b.text);
}

function byPosition({ path, range: { start } }: Place, other: Place): number {
  const { line, character } = other.range.start;
  return compareText(path, other.path) || start.line - line || start.character - character;
}
