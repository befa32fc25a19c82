/** Plans the replacement of every use of a term in a project, under a rule that it has or is about to get. */
import { usesOfDropped, type Dropped, type Replacement } from '../../core/features/authoring/replacements';
import type { Analysis } from '../../core/match/analysis';
import { matcherOf } from '../../core/match/graph-matcher';
import { resultsOf } from '../../core/text/edits';
import { termKey } from '../../core/text/fold';
import type { LineIndex } from '../../core/text/lines';
import { shifted, touches, type Edit } from '../../core/text/span';
import { UserError } from '../../host/user-error';
import type { View } from '../../project/view';
import { analyseFile, forEachDocument } from '../documents';
import { unreadable, unreadIn, unsafeToEdit } from '../omissions';
import { usableName, type FileEdit, type Plan } from './plan';
import { planSpellingRule } from './spelling-rule';

export interface ReplacedFile extends FileEdit {
  /** These never overlap `edits`, which add the rule. */
  replacements: Replacement[];
}

export interface ReplacementPlan extends Plan {
  files: ReplacedFile[];
  /** The file that gains a rule. */
  ruleIn?: string;
  /** The uses that have no replacement. */
  left: { inIdentifiers: number; elsewhere: number };
  /** The possible replacements, if there are several and none was chosen yet. */
  alternatives: string[];
}

/** For a term that is avoided already, in any of its forms. */
export function planReplacing(
  { whole }: View,
  { term, instead }: { term: string; instead?: string },
  signal?: AbortSignal,
): Promise<ReplacementPlan> {
  const words = usableName(term);
  const listed = matcherOf(whole.graph).whole(words)?.terms ?? [];
  const keys = new Set([termKey(words), ...listed.map(({ key }) => key)]);
  return replacing(whole, [], { keys, instead }, signal);
}

/** `place` is a document that has the word, or a folder. */
export async function planSettling(
  { whole }: View,
  place: string,
  forms: { keep: string; others: string[] },
  signal?: AbortSignal,
): Promise<ReplacementPlan> {
  const keep = usableName(forms.keep);
  const others = [...new Set(forms.others.map(usableName))].filter((form) => form !== keep);
  if (others.length === 0) throw new UserError(`Name a form other than “${keep}” to replace.`);
  const { language } = analysed(whole, place) ?? whole.at(place).graph;
  const rule = await planSpellingRule(whole, place, { keep, others, language }, signal);
  const keys = new Set([keep, ...others].map(termKey));
  const plan = await replacing(rule.trial, rule.files, { keys, instead: keep, language }, signal);
  const omissions = [...(rule.omissions ?? []), ...plan.omissions!];
  return { ...plan, omissions, ruleIn: rule.files[0]?.path };
}

/** `view` reads the files as the rule's edits leave them. */
async function replacing(
  view: View,
  rule: FileEdit[],
  dropped: Dropped,
  signal?: AbortSignal,
): Promise<ReplacementPlan> {
  const files = new Map(rule.map((file): [string, ReplacedFile] => [file.path, { ...file, replacements: [] }]));
  const left = { inIdentifiers: 0, elsewhere: 0 };
  const alternatives = new Map<string, string>();
  const omissions: Plan['omissions'] = [];
  await forEachDocument(view, signal, ({ path }) => {
    const analysis = analysed(view, path);
    if (!analysis) return void omissions.push(...unreadable(view, path));
    const uses = usesOfDropped(analysis, dropped, (text) => analyseFile(view, path, text)!);
    if (uses.count === 0) return;
    const refusal = unsafeToEdit(view, path, analysis.text);
    omissions.push(...(refusal ? [refusal] : unreadIn(view, analysis)));
    const file = files.get(path) ?? untouched(path, analysis.lines);
    file.replacements = refusal ? [] : before(file.edits, uses.replacements);
    if (file.replacements.length > 0) files.set(path, file);
    left.inIdentifiers += uses.inIdentifiers;
    left.elsewhere += file.replacements.reduce((rest, one) => rest - one.uses, uses.count - uses.inIdentifiers);
    for (const { words, stem } of uses.choices)
      if (words.length < (alternatives.get(stem)?.length ?? Infinity)) alternatives.set(stem, words);
  });
  return { files: [...files.values()], left, alternatives: [...alternatives.values()], omissions };
}

function untouched(path: string, lines: LineIndex): ReplacedFile {
  return { path, lines, edits: [], replacements: [] };
}

function analysed(view: View, path: string): Analysis | undefined {
  try {
    return view.files.info(path)?.type === 'file' ? analyseFile(view, path) : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** Maps replacements back to the text as it is before `edits`, and drops those that touch one. */
function before(edits: Edit[], replacements: Replacement[]): Replacement[] {
  const results = resultsOf(edits);
  return replacements.flatMap((replacement) => {
    if (results.some((result) => touches(result, replacement))) return [];
    const grown = results.reduce((sum, { end, growth }) => (end < replacement.start ? sum + growth : sum), 0);
    return shifted(replacement, -grown);
  });
}
