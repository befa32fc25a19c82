import type { Analysis } from '../../match/analysis';
import { appendLines } from '../../text/lines';
import { spanAt, touches, type Edit, type Span } from '../../text/span';
import { listedTermAt } from '../hover/listed-term';
import type { Finding, Fix } from './finding';
import { findingsIn, rulesFor } from './findings';
import { fitted } from './fitted';
import { DIAGNOSTICS } from './index';

/** An edit of the document, a word for the project's `ignoreTerms`, or a term to replace in all of the project. */
export type QuickFix = (Fix | { title: string; ignoreTerm: string } | { title: string; replaceTerm: string }) & {
  finding?: Finding;
};

/**
 * The quick fixes for a span, in order: those of its findings, those for the words at the cursor, and the ways to
 * silence a finding.
 */
export function quickFixesAt(analysis: Analysis, span: Span): QuickFix[] {
  const findings = findingsIn(analysis).filter((finding) => touches(finding, span));
  const fixes: QuickFix[] = findings.flatMap((finding) => finding.fixes().map((fix) => ({ ...fix, finding })));
  for (const { finding } of [...fixes]) {
    const title = `Replace “${finding!.subject}” everywhere…`;
    if (DIAGNOSTICS[finding!.code].replacesTerm && !fixes.some((fix) => fix.title === title))
      fixes.push({ title, replaceTerm: finding!.subject, finding });
  }
  const offered = rulesFor(analysis).flatMap((rule) => rule.fixesAt?.(analysis, span.start) ?? []);
  for (const fix of [...fitted(offered, analysis), ...aliasFixesAt(analysis, span.start)]) {
    if (!fixes.some(({ title }) => title === fix.title)) fixes.push(fix);
  }
  // An ignore comment names the term, so one comment silences all the findings about it at one place.
  const places = findings.filter(
    ({ subject, start }, index) => findings[index - 1]?.subject !== subject || findings[index - 1]?.start !== start,
  );
  for (const finding of places) {
    const which = places.length > 1 ? `: ${finding.subject.replaceAll('_', ' ')}` : '';
    fixes.push(...ignoreHere(analysis, finding).map((fix) => ({ ...fix, title: fix.title + which, finding })));
    if (DIAGNOSTICS[finding.code].isAboutTerm)
      fixes.push({ title: `Never match this word${which}`, ignoreTerm: finding.subject, finding });
  }
  return fixes;
}

/** Offers to make a term of a topic list a true synonym. */
function aliasFixesAt(analysis: Analysis, offset: number): Fix[] {
  const listed = listedTermAt(analysis, offset);
  if (listed?.term.kind !== 'topic') return [];
  const { entry, directive, item } = listed;
  const { authoring } = analysis.graphFile!;
  const edits = [
    authoring.removeListItem(analysis.text, directive, item),
    authoring.addListItem(analysis.text, entry, 'aliases', item.text),
  ];
  return [{ title: `Make “${item.text}” an alias`, edits }];
}

function ignoreHere(analysis: Analysis, finding: Finding): Fix[] {
  const { text, format, structure } = analysis;
  if (!format?.comment) return [];
  // If the subject could end the comment or split its list, the comment names the finding's code instead.
  const name = /^[\p{L}\p{M}\d$+@#.]+(?:[ _-][\p{L}\p{M}\d$+@#.]+)*$/u.test(finding.subject)
    ? finding.subject
    : finding.code;
  const atEnd = (marker: string): Edit => appendLines(text, format.comment!(`${marker}: ${name}`));
  // In code the comment goes at the end of the file, since inside markup or a long string it would be text.
  const isInCode = finding.inIdentifier || spanAt(structure.blocks, finding.start)?.isComment;
  const inFile = { title: 'Ignore here (in this file)', edits: [atEnd('terraphim-ignore-file')] };
  if (!format.markup || isInCode) return [inFile];
  const { silencedBy } = DIAGNOSTICS[finding.code];
  const block = silencedBy === 'block' ? spanAt(structure.blocks, finding.start) : undefined;
  const edit =
    silencedBy === 'anywhere'
      ? atEnd('terraphim-ignore')
      : block && format.markup.commentOnBlock(text, block, `terraphim-ignore: ${name}`);
  return [edit ? { title: 'Ignore here', edits: [edit] } : inFile];
}
