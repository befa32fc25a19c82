/** All the uses of some dropped terms in one document, each with its finding's own fix. */
import type { Analysis } from '../../match/analysis';
import { asOneEdit, clustersOf, followedBy } from '../../text/edits';
import { foldCase, termKey } from '../../text/fold';
import { applyEdits, overlaps, type Edit } from '../../text/span';
import type { Finding, Fix } from './finding';
import { findingsIn } from './findings';
import { DIAGNOSTICS } from './index';

export interface Dropped {
  /** The `termKey` of each term. */
  keys: ReadonlySet<string>;
  /** What to write where there is a choice. */
  instead?: string;
}

/** It can be made without any other: the article before the term, or the padding of its cell, is part of it. */
export interface Replacement extends Edit {
  uses: number;
  isSure: boolean;
}

export interface Uses {
  /** In order, and none overlaps another. */
  replacements: Replacement[];
  /** With those that have no replacement. */
  count: number;
  inIdentifiers: number;
  /** What could be written, where a choice is still open. */
  alternatives: string[];
}

type Reread = (text: string) => Analysis;

export function isOfDroppedTerm({ code }: Finding): boolean {
  return DIAGNOSTICS[code].replacesTerm === true;
}

/** `reread` analyses the document with another text. */
export function usesOfDropped(analysis: Analysis, dropped: Dropped, reread: Reread): Uses {
  const findings = findingsOf(analysis, dropped);
  const alternatives: string[] = [];
  const single = findings.flatMap((finding, index) => {
    const fixes = finding.fixes();
    if (fixes.length > 1 && dropped.instead === undefined) alternatives.push(...fixes.map(({ wanted }) => wanted!));
    const fix = chosenAmong(fixes, dropped);
    if (!fix) return [];
    return { ...asOneEdit(analysis.text, fix.edits), uses: 1, isSure: isSure(finding, fix), index };
  });

  const replacements: Replacement[] = [];
  for (const { members } of clustersOf(single, overlaps)) {
    // One tick box cannot stand for both kinds, so the doubtful ones wait for another run.
    const taken = members.some(({ isSure }) => isSure) ? members.filter(({ isSure }) => isSure) : members;
    const indexes = taken.map(({ index }) => index);
    const replacement = taken.length === 1 ? taken[0] : inTurns(analysis, indexes, dropped, reread);
    const last = replacements.at(-1);
    if (replacement && (!last || last.end <= replacement.start)) replacements.push(replacement);
  }
  const inIdentifiers = findings.filter(({ inIdentifier }) => inIdentifier).length;
  return { replacements, count: findings.length, inIdentifiers, alternatives };
}

function findingsOf(analysis: Analysis, { keys }: Dropped): Finding[] {
  const isDropped = (words: string): boolean => keys.has(termKey(words.trim()));
  // Most documents lack the terms, and need not be checked for all else.
  const holdsOne =
    analysis.mentions.some(({ terms }) => terms.some(({ key }) => keys.has(key))) ||
    analysis.listedWords.some(({ found }) => isDropped(found));
  return holdsOne ? findingsIn(analysis).filter((one) => isOfDroppedTerm(one) && isDropped(one.subject)) : [];
}

function chosenAmong(fixes: Fix[], { instead }: Dropped): Fix | undefined {
  if (fixes.length < 2) return fixes[0];
  return instead === undefined ? undefined : fixes.find(({ wanted }) => foldCase(wanted!) === foldCase(instead));
}

function isSure({ needsPerson }: Finding, { sure }: Fix): boolean {
  return sure === true && !needsPerson;
}

/** Fixes that share some text, such as a heading's underline, are each worked out after the one before. */
function inTurns(analysis: Analysis, indexes: number[], dropped: Dropped, reread: Reread): Replacement | undefined {
  let edits: Edit[] = [];
  let [uses, areSure, current] = [0, true, analysis];
  for (const index of indexes) {
    // Those that are fixed are findings no more.
    const finding = findingsOf(current, dropped)[index - uses];
    const fix = finding && chosenAmong(finding.fixes(), dropped);
    if (!fix) continue;
    edits = followedBy(analysis.text, edits, fix.edits);
    current = reread(applyEdits(analysis.text, edits));
    areSure &&= isSure(finding, fix);
    uses++;
  }
  return uses > 0 ? { ...asOneEdit(analysis.text, edits), uses, isSure: areSure } : undefined;
}
