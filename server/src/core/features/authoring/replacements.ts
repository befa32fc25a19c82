/** All the uses of some dropped terms in one document, each with its finding's own fix. */
import type { Language } from '../../language/language';
import type { Analysis } from '../../match/analysis';
import { clueTo } from '../../match/term-places';
import { asOneEdit, clustersOf, followedBy } from '../../text/edits';
import { termKey } from '../../text/fold';
import { applyEdits, overlaps, type Edit } from '../../text/span';
import type { Finding, Fix } from '../diagnostics/finding';
import { findingsIn } from '../diagnostics/findings';
import { DIAGNOSTICS } from '../diagnostics/index';
import { plainUsesIn } from './plain-uses';

export interface Dropped {
  /** The `termKey` of each term. */
  keys: ReadonlySet<string>;
  /** What to write where there is a choice. */
  instead?: string;
  /** The language whose spelling was settled. */
  language?: Language;
}

/** An edit that can be applied alone, since it includes the article before the term and the padding of its cell. */
export interface Replacement extends Edit {
  uses: number;
  isSure: boolean;
}

export interface Uses {
  /** In order, and none overlaps another. */
  replacements: Replacement[];
  /** The number of uses, including those that have no replacement. */
  count: number;
  inIdentifiers: number;
  /** The alternatives, where a term has several and none was chosen. The forms of one word have one `stem`. */
  choices: { words: string; stem: string }[];
}

type Reread = (text: string) => Analysis;

export function isOfDroppedTerm({ code }: Finding): boolean {
  return DIAGNOSTICS[code].replacesTerm === true;
}

/** `reread` analyses the document with another text. */
export function usesOfDropped(analysis: Analysis, dropped: Dropped, reread: Reread): Uses {
  const findings = findingsOf(analysis, dropped);
  const choices: Uses['choices'] = [];
  const isPlainUse = plainUsesIn(analysis, dropped.language);
  const single = findings.flatMap((finding, index) => {
    const fixes = finding.fixes();
    if (fixes.length > 1 && dropped.instead === undefined)
      choices.push(...fixes.map(({ wanted }) => ({ words: wanted!, stem: stemOf(wanted!, analysis) })));
    const fix = chosenAmong(fixes, dropped, analysis);
    if (!fix) return [];
    const isSure = isSureFix(finding, fix) && isPlainUse(finding, fix);
    return { ...asOneEdit(analysis.text, fix.edits), uses: 1, isSure, index };
  });

  const replacements: Replacement[] = [];
  for (const { members } of clustersOf(single, overlaps)) {
    // One tick box cannot cover both sure and doubtful fixes, so the doubtful ones wait for another run.
    const taken = members.some(({ isSure }) => isSure) ? members.filter(({ isSure }) => isSure) : members;
    const indexes = taken.map(({ index }) => index);
    const replacement = taken.length === 1 ? taken[0] : inTurns(analysis, indexes, dropped, reread);
    if (replacement) replacement.isSure &&= taken[0]!.isSure;
    const last = replacements.at(-1);
    if (replacement && (!last || last.end <= replacement.start)) replacements.push(replacement);
  }
  const inIdentifiers = findings.filter(({ inIdentifier }) => inIdentifier).length;
  return { replacements, count: findings.length, inIdentifiers, choices };
}

function findingsOf(analysis: Analysis, { keys }: Dropped): Finding[] {
  const { graph, text, wordLists } = analysis;
  const listed = [...keys].flatMap((key) => graph.termsByKey.get(key) ?? []);
  // Most documents lack the terms, and need not be parsed, or checked for all else.
  if (wordLists.length === 0 && clueTo(listed, graph)?.test(text.normalize('NFKC')) === false) return [];
  // A concept's finding names the term as it is listed, but a word list's finding names the form that is in the text.
  const stems = new Set([...keys].map((key) => stemOf(key, analysis)));
  const isListedForm = (words: string): boolean => stems.has(stemOf(words, analysis));
  const isDropped = ({ rule, subject }: Finding): boolean =>
    rule ? isListedForm(subject) : keys.has(termKey(subject));
  const holdsOne =
    analysis.mentions.some(({ terms }) => terms.some(({ key }) => keys.has(key))) ||
    analysis.listedWords.some(({ found }) => isListedForm(found));
  return holdsOne ? findingsIn(analysis).filter((one) => isOfDroppedTerm(one) && isDropped(one)) : [];
}

function chosenAmong(fixes: Fix[], { instead }: Dropped, analysis: Analysis): Fix | undefined {
  if (fixes.length < 2) return fixes[0];
  if (instead === undefined) return undefined;
  return (
    fixes.find(({ wanted }) => wanted === instead) ??
    fixes.find(({ wanted }) => stemOf(wanted!, analysis) === stemOf(instead, analysis))
  );
}

function stemOf(words: string, { language }: Analysis): string {
  return termKey(words.trim()).split(' ').map(language.search.stemOf).join(' ');
}

function isSureFix({ needsPerson }: Finding, { sure }: Fix): boolean {
  return sure === true && !needsPerson;
}

/** Fixes that share some text, such as a heading's underline, are each worked out after the one before. */
function inTurns(analysis: Analysis, indexes: number[], dropped: Dropped, reread: Reread): Replacement | undefined {
  let edits: Edit[] = [];
  let [uses, areSure, current] = [0, true, analysis];
  for (const index of indexes) {
    // Each fix removes a finding, so the later ones move up.
    const finding = findingsOf(current, dropped)[index - uses];
    const fix = finding && chosenAmong(finding.fixes(), dropped, current);
    if (!fix) continue;
    edits = followedBy(analysis.text, edits, fix.edits);
    current = reread(applyEdits(analysis.text, edits));
    areSure &&= isSureFix(finding, fix);
    uses++;
  }
  return uses > 0 ? { ...asOneEdit(analysis.text, edits), uses, isSure: areSure } : undefined;
}
