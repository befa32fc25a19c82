/** Judges one command. It loads the rules without opening a view, which would build a matcher that it does not need. */
import type { ShellKind } from '../../core/shell/command';
import {
  describeVerdict,
  guardCommand,
  guardFailure,
  strictest,
  UNPARSED,
  verdictsOn,
  type GuardVerdict,
} from '../../core/shell/guard';
import { isClearlyNotSh, readingsOf } from '../../core/shell/readings';
import { rewriteCommand, type CommandRewrite, type Rewritten } from '../../core/shell/rewrite';
import { holdsAt, pageIn } from '../../core/text/scope';
import { DISK } from '../../host/disk';
import type { Problem } from '../../host/user-error';
import { chooseRole } from '../../project/choose-role';
import { ConfigLoader } from '../../project/config/project-config';
import { GlossaryLoader } from '../../project/glossary/loader';
import type { LoadedRules } from '../../project/glossary/rewrite-rules';
import { checkoutLookupIn } from './checkout-lookup';
import { loadGuard, type GuardLists, type LoadedGuard } from './guard-rules';

export interface JudgeOptions {
  guard: boolean;
  rewrite: boolean;
  role?: string;
  configPath?: string;
  /** Where the command is to run, which decides whether a scoped rule applies. By default the project's root. */
  cwd?: string;
  /** The shell that will run it. Leave it out unless the host says so: the guard then works it out from the line. */
  shell?: ShellKind;
}

export interface Judgement {
  /** What is to run. */
  command: string;
  rewrites: CommandRewrite[];
  verdict: GuardVerdict;
  /** What the user should know: rules that were left out, or that the line could not be read. */
  problems: string[];
  /** Why the rewrite rules could not be applied. The guard's verdict is still good. */
  failure?: Error;
}

export function judgeCommand(command: string, root: string, options: JudgeOptions): Judgement {
  // Some hosts call their tool `Bash` whatever shell it runs, so a line that is clearly for another shell is read as that.
  const shell = options.shell === 'sh' && isClearlyNotSh(command) ? undefined : options.shell;
  let guard: LoadedGuard;
  try {
    guard = options.guard ? loadGuard(root) : { layers: [], problems: [] };
  } catch (error) {
    return { command, rewrites: [], verdict: guardFailure(error), problems: [] };
  }
  const setting = { shell, lookUp: checkoutLookupIn(options.cwd ?? root) };
  const judge = (line: string): GuardVerdict =>
    options.guard ? guardCommand(line, guard.layers, setting) : { decision: 'allow' };
  const asProposed = judge(command);
  const isBlocked = asProposed.decision === 'block';
  let loaded: LoadedRules;
  let rewritten: Rewritten;
  try {
    loaded = rulesFor(command, root, { ...options, shell });
    rewritten = rewriteCommand(command, loaded.rules, shell);
  } catch (error) {
    // No fault in a config or a graph may let a blocked command through.
    if (isBlocked) return { command, rewrites: [], verdict: asProposed, problems: [] };
    const failure = error as Error;
    return { command, rewrites: [], verdict: asProposed, problems: [failure.message], failure };
  }
  const toRun = options.rewrite && !isBlocked ? rewritten.command : command;
  const verdict = toRun === command ? asProposed : strictest([asProposed, judge(toRun)]);
  // An allow rule that was left out matters only when the guard objects.
  const problems = [...(verdict.decision === 'allow' ? [] : guard.problems), ...loaded.problems];
  const messages = problems.map(({ message }) => message);
  if (verdict.rule === UNPARSED) messages.push(describeVerdict(verdict));
  return { command: toRun, rewrites: rewritten.rewrites, verdict, problems: messages };
}

/** The guard's verdict on each command of a line. A broken rule file blocks it. */
export function guardLine(
  command: string,
  root: string,
  { lists, shell, cwd }: { lists: GuardLists; shell?: ShellKind; cwd: string },
): { verdicts: GuardVerdict[]; problems: Problem[] } {
  try {
    const { layers, problems } = loadGuard(root, lists);
    return { verdicts: verdictsOn(command, layers, { shell, lookUp: checkoutLookupIn(cwd) }), problems };
  } catch (error) {
    return { verdicts: [guardFailure(error)], problems: [] };
  }
}

function rulesFor(command: string, root: string, options: JudgeOptions): LoadedRules {
  const { role: named, configPath, cwd = root, shell } = options;
  const config = new ConfigLoader(root, { files: DISK, configPath }).load();
  const role = chooseRole(config, { named });
  // Only a file that names one of the line's programs can hold a rule for it, so the rest are not parsed.
  const commands = readingsOf(command, shell).flatMap((reading) => reading.commands);
  const programs = [...new Set(commands.flatMap(({ program }) => program || []))];
  const isWanted = (text: string): boolean => {
    const folded = text.toLowerCase();
    return programs.some((program) => holdsWord(folded, program));
  };
  const { problems, rewriting } = new GlossaryLoader({ files: DISK, isWanted }).load(config, role);
  // What is wrong in a concept file is for the editor and `check` to tell, not for every command.
  const ofThesaurus = problems.filter(({ path }) => path !== undefined && path === role.graphSources.thesaurus);
  const rules = rewriting.rules.filter(({ holdsIn }) => holdsAt(holdsIn, pageIn(cwd)));
  return { rules, problems: [...ofThesaurus, ...rewriting.problems] };
}

/** Not inside a longer word: "details" does not name `tail`. */
function holdsWord(text: string, word: string): boolean {
  const isLetter = (at: number): boolean => text.charAt(at) >= 'a' && text.charAt(at) <= 'z';
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
    if (!isLetter(at - 1) && !isLetter(at + word.length)) return true;
  return false;
}
