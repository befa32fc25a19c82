/** Judges one command with no `Project`, which would build the matcher, watch folders and fetch a thesaurus. */
import { parseThesaurus } from '../../core/glossary/formats/thesaurus';
import { guardCommand, guardFailure, strictest, type GuardVerdict } from '../../core/shell/guard';
import { parseShell } from '../../core/shell/parse';
import { rewriteCommand, type CommandRewrite, type Rewritten } from '../../core/shell/rewrite';
import { readTextFile, whyUnreadable } from '../../host/files';
import { displayPath } from '../../host/paths';
import { UserError, type Problem } from '../../host/user-error';
import { ConfigLoader, findRole } from '../../project/config/project-config';
import { isTrusted } from '../../project/config/trust';
import { GraphFileReader } from '../../project/glossary/graph-files';
import { readRewriteRules, type LoadedRules } from '../../project/glossary/rewrite-rules';
import { isUrl } from '../../project/glossary/rule-folders';
import { loadGuard, type LoadedGuard } from './guard-rules';

export interface JudgeOptions {
  guard: boolean;
  rewrite: boolean;
  role?: string;
  configPath?: string;
}

export interface Judgement {
  /** What is to run. */
  command: string;
  findings: CommandRewrite[];
  verdict: GuardVerdict;
  /** What the user should know of the rules that were left out. */
  problems: string[];
}

const NO_WATCHER = { watchFolder: (): void => {}, watchPath: (): void => {} };

export function judgeCommand(command: string, root: string, options: JudgeOptions): Judgement {
  let guard: LoadedGuard;
  try {
    guard = options.guard ? loadGuard(root) : { layers: [], problems: [] };
  } catch (error) {
    return { command, findings: [], verdict: guardFailure(error), problems: [] };
  }
  const judge = (line: string): GuardVerdict =>
    options.guard ? guardCommand(line, guard.layers) : { decision: 'allow' };
  const asProposed = judge(command);
  const isBlocked = asProposed.decision === 'block';
  let loaded: LoadedRules;
  let rewritten: Rewritten;
  try {
    loaded = rulesFor(command, root, options);
    rewritten = rewriteCommand(command, loaded.rules);
  } catch (error) {
    // No fault in a config or a graph may let a blocked command through.
    if (isBlocked) return { command, findings: [], verdict: asProposed, problems: [] };
    throw error;
  }
  const toRun = options.rewrite && !isBlocked ? rewritten.command : command;
  const verdict = toRun === command ? asProposed : strictest([asProposed, judge(toRun)]);
  // An allow rule that was left out matters only when the guard objects.
  const problems = [...(verdict.decision === 'allow' ? [] : guard.problems), ...loaded.problems];
  return { command: toRun, findings: rewritten.rewrites, verdict, problems: problems.map(({ message }) => message) };
}

function rulesFor(command: string, root: string, { role: name, configPath }: JudgeOptions): LoadedRules {
  const { roles, builtIn } = new ConfigLoader(root, configPath).load(isTrusted(root));
  const role = name === undefined ? roles[0] : findRole(roles, name, builtIn);
  if (!role)
    throw new UserError(`There is no role “${name}”. There are: ${roles.map((known) => known.name).join(', ')}.`);
  // Only a file that names one of the line's programs can hold a rule for it, so the rest are not parsed.
  const programs = [
    ...new Set(parseShell(command).commands.flatMap(({ words }) => words[0]?.text.toLowerCase() ?? [])),
  ];
  const reader = new GraphFileReader(root, new Map(), NO_WATCHER, (text) => {
    const folded = text.toLowerCase();
    return programs.some((program) => folded.includes(program));
  });
  // What is wrong in the graph is for the editor and `check` to tell, not for every command.
  const files = reader.read(role.graphSources, []);
  const problems: Problem[] = [];
  const { thesaurus } = role.graphSources;
  if (thesaurus && !isUrl(thesaurus)) {
    try {
      files.push(parseThesaurus(readTextFile(thesaurus), thesaurus));
    } catch (error) {
      problems.push({ message: `${displayPath(root, thesaurus)} ${whyUnreadable(error)}.` });
    }
  }
  const loaded = readRewriteRules(root, role, files, reader);
  return { rules: loaded.rules, problems: [...problems, ...loaded.problems] };
}
