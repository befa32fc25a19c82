import { stemFor, tidyName } from '../../core/features/authoring/names';
import { quotedIfNeeded } from '../../core/glossary/directives';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { nameAsMarkdown } from '../../core/glossary/formats/markdown/authoring';
import { parseGraphFile } from '../../core/glossary/graph-file';
import { commandText, isFlag } from '../../core/shell/command';
import { readingsOf } from '../../core/shell/readings';
import { isSubcommandOf, rewriteRuleOf } from '../../core/shell/rewrite-rules';
import { readTextFile, statOf } from '../../host/disk';
import { isInside, resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { rewriteFolder } from '../../project/locations';
import type { View } from '../../project/view';
import { newFile, proposal, refuseSecrets, type Proposal } from './proposal';

export interface Lesson {
  from: string;
  to: string;
  /** The arguments that the correction kept. Undefined when there is no example to go by. */
  kept?: string[];
}

/** `npm install react`, corrected to `bun add react`, teaches `npm install` to `bun add`. */
export function lessonOf(command: string, correction: string): Lesson {
  const [failed, fixed] = [command, correction].map((line) =>
    readingsOf(line)[0]!.commands.filter(({ wraps }) => !wraps),
  );
  const differing = failed!.flatMap((part, at) =>
    fixed![at] && commandText(part) !== commandText(fixed![at]) ? at : [],
  );
  if (failed!.length !== fixed!.length || differing.length !== 1)
    throw new UserError('The correction must change exactly one command. Or give the words: learn rule "OLD" "NEW".');
  const [from, to] = [failed!, fixed!].map((parts) => parts[differing[0]!]!.words.map(({ written }) => written));
  const kept: string[] = [];
  while (from!.length > 1 && to!.length > 1 && from!.at(-1) === to!.at(-1)) {
    // Keep the subcommand in the rule, since a correction of `npm test` may not apply to all of npm.
    if (from!.length === 2 && isSubcommandOf(from![0]!, from![1]!)) break;
    kept.unshift(from!.pop()!);
    to!.pop();
  }
  return { from: from!.join(' '), to: to!.join(' '), kept };
}

/** Adds a synonym to the project's rule for the new command, or proposes a new rule if there is none. */
export function proposeRule(view: View, lesson: Lesson): Proposal {
  const [from, to] = [tidyName(lesson.from), tidyName(lesson.to)];
  refuseSecrets(from, to);
  if (!from || !to || from === to) throw new UserError('A rule needs two commands that differ.');
  const is = (words: string[], text: string): boolean => words.join(' ').toLowerCase() === text.toLowerCase();
  const taken = view.rewriteRules.find((rule) => rule.from.some((words) => is(words, from)));
  if (taken) throw new UserError(`${taken.file} already rewrites \`${from}\`, to \`${taken.to.join(' ')}\`.`);

  for (const rule of view.rewriteRules.filter((known) => is(known.to, to))) {
    const path = resolvePath(view.root, rule.file);
    const authoring = glossaryFormatOf(path, 'in-folder')?.authoring;
    if (!isInside(view.root, path) || !authoring) continue;
    const text = readTextFile(path);
    const { concepts, entries } = authoring.readDetail(text, path);
    const entry = entries[concepts.findIndex(({ name }) => is(rule.to, name))];
    if (entry) return proposal(path, [authoring.addSynonym(text, entry, from)]);
  }
  return newRule(rewriteFolder(view.root), { from, to, kept: lesson.kept });
}

function newRule(folder: string, { from, to, kept }: Lesson): Proposal {
  let path = `${folder}/${stemFor(to)}.md`;
  for (let copy = 2; statOf(path); copy++) path = `${folder}/${stemFor(to)}-${copy}.md`;
  const flags = kept?.filter(isFlag).map((flag) => flag.replace(/=.*/s, '')) ?? [];
  const standsAlone = kept?.length === flags.length || from.split(' ').at(-1) === to.split(' ').at(-1);
  const file = newFile(path, [
    `# ${nameAsMarkdown(to)}`,
    '',
    `synonyms:: ${quotedIfNeeded(from)}`,
    ...(standsAlone && from.includes(' ') ? [`bare:: ${to}`] : []),
    ...(flags.length > 0 ? [`flags:: ${flags.join(', ')}`] : []),
  ]);
  try {
    for (const concept of parseGraphFile(path, file.after).concepts) rewriteRuleOf(concept, path, true);
  } catch (error) {
    throw new UserError(`A rule ${(error as Error).message}.`);
  }
  return file;
}
