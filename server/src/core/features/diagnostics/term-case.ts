import type { Term } from '../../glossary/concept';
import { isListed } from '../../glossary/terms';
import type { Analysis } from '../../match/analysis';
import { isShouted, mayBeLiteral } from '../../match/explained-case';
import type { Mention } from '../../match/mentions';
import { hasOrdinaryTwin, hasOwnCapitals, recased } from '../../match/own-capitals';
import { placeOf } from '../../match/place';
import { capitalize, hasCapital } from '../../text/fold';
import { contains } from '../../text/span';
import { levelOf, withReasons } from './concept-rules';
import type { DiagnosticRule, Fix, Flaw } from './finding';
import { mayBeCode } from './may-be-code';

export const TERM_CASE: DiagnosticRule<'term-case'> = {
  code: 'term-case',
  summary: 'A name is not written with its own capitals.',
  help: 'Write it as the glossary does.',
  check,
  needsGraph: true,
  fixesUnattended: 'unless-hint',
  silencedBy: 'block',
  isAboutTerm: true,
  replacesTerm: true,
  yieldsTo: 'avoided-term',
};

function check(analysis: Analysis): Flaw[] {
  return analysis.mentions.flatMap((mention): Flaw[] => {
    const term = mention.terms[0]!;
    // In a comment, `json` and `Url` are mostly names from the code around it.
    if (!mention.clear || !mention.block || mention.block.isComment || !setsCapitals(term)) return [];
    const written = analysis.prose.slice(mention.start, mention.end);
    const right = recased(written, term.text);
    const severity = right === written ? undefined : levelOf('term-case', [term.concept], analysis.context);
    if (!severity || !isMistake(analysis, mention, written, right)) return [];
    const [shownRight, shown] = [right, written].map((words) => words.replace(/\s+/g, ' '));
    const message = withReasons(`Write “${shownRight}” instead of “${shown}”.`, [term.concept]);
    const fixes = (): Fix[] => fixesFor(analysis, mention, written, right);
    return [{ start: mention.start, end: mention.end, message, subject: term.text, severity, fixes }];
  });
}

const settingCapitals = new WeakMap<Term, boolean>();

export function setsCapitals(term: Term): boolean {
  let sets = settingCapitals.get(term);
  if (sets === undefined) {
    sets = (term.kind === 'name' || term.kind === 'synonym') && isListed(term) && hasOwnCapitals(term.text);
    settingCapitals.set(term, sets);
  }
  return sets;
}

/** Whether the spelling can only be a mistake. */
function isMistake(analysis: Analysis, mention: Mention, written: string, right: string): boolean {
  const { language } = analysis;
  const name = mention.terms[0]!.text;
  const place = placeOf(analysis.prose, mention.block!, mention);
  if (hasOrdinaryTwin(name, language) && !/\p{Ll}\p{Lu}/u.test(written)) return false;
  if (written.includes('_') || isShouted(place, written) || isInDefinition(analysis, mention)) return false;
  const isSlug = written.includes('-') && !name.includes('-');
  if (!hasCapital(written) && (isSlug || mayBeLiteral(place, language))) return false;

  const allowed = [right, ...listedSpellings(mention.terms[0]!, analysis)];
  if (allowed.includes(written)) return false;
  // Style guides differ on whether a sentence may open with "macOS", and any ordinary word takes a capital there.
  if (!place.isTitle && !language.usage.opensSentence(place)) return true;
  return !allowed.map(capitalize).includes(written) && !language.isDictionaryWord(written.toLowerCase());
}

/** The glossary's other ways to write the term, whichever concept lists them. */
function listedSpellings({ key, text }: Term, { graph }: Analysis): string[] {
  return (graph.termsByKey.get(key) ?? []).flatMap(({ concept }) =>
    [concept.name, ...concept.trueSynonyms, ...concept.topicTerms].filter((listed) => listed !== text),
  );
}

/** A concept's own text may speak of its spelling, and a directive holds ids. */
function isInDefinition(analysis: Analysis, mention: Mention): boolean {
  if (analysis.definedAt(mention.start) === mention.terms[0]!.concept) return true;
  const sections = analysis.graphFile?.outline ?? [];
  return sections.some(({ directives }) => directives.some((directive) => contains(directive, mention)));
}

function fixesFor(analysis: Analysis, mention: Mention, written: string, right: string): Fix[] {
  // Recase the text and not the prose, which lacks the marks between the lines of a quotation.
  const text = recased(analysis.slice(mention), mention.terms[0]!.text);
  if (mention.limit === 'read-only' || text === analysis.slice(mention)) return [];
  const edits = [{ start: mention.start, end: mention.end, text }];
  return [
    { title: `Change to “${right.replace(/\s+/g, ' ')}”`, edits, sure: isSure(analysis, mention, written, right) },
  ];
}

/** Whether the fix is sure. It needs the same evidence as a rule that avoids this very spelling. */
function isSure(analysis: Analysis, mention: Mention, written: string, right: string): boolean {
  const { language } = analysis;
  const term = mention.terms[0]!;
  if (term.concept.fixAsks || mention.terms.length > 1 || language.isDictionaryWord(written.toLowerCase()))
    return false;
  const place = placeOf(analysis.prose, mention.block!, mention);
  if (!hasCapital(written) && !language.usage.standsAmongWords(place)) return false;
  if (mayBeCode(analysis, { ...mention, terms: [{ ...term, text: written }] })) return false;
  return language.swap(written, right).replacementAt(place)?.sure === true;
}
