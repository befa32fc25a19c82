/** Judges a command line: the project's rewrite rules, then the guard, then the policy on each part of it. */
import path from 'node:path';
import picomatch from 'picomatch/posix';
import { commandText, isFlag, type Redirect, type ShellWord, type SimpleCommand } from '../../core/shell/command';
import { guardCommand, strictest, type GuardLayer, type GuardVerdict } from '../../core/shell/guard';
import { parseShell } from '../../core/shell/parse';
import { rewriteCommand, type Rewritten } from '../../core/shell/rewrite';
import type { RewriteRule } from '../../core/shell/rewrite-rules';
import { matchesWord, matchShape, shapesOf } from '../../core/shell/shape';
import { withLaunched } from '../../core/shell/wrappers';
import { DISK, statOf } from '../../host/disk';
import { namesIn } from '../../host/files';
import { checkoutLookupIn } from '../../services/gate/checkout-lookup';
import { judgePath, realPathFrom, type Grounds } from './file-policy';
import type { Decision, Entry } from './policy';

export interface Gate extends Grounds {
  rewriteRules: readonly RewriteRule[];
  guard: readonly GuardLayer[];
}

export interface CommandDecision extends Decision, Rewritten {
  guard: GuardVerdict['decision'];
}

const STREAMS = /^\/dev\/(?:null|stdin|stdout|stderr)$/;
const MOST_EXPANDED = 2000;
const ASSIGNMENT = /^(\w+)=/;

export function decideCommand(proposed: string, gate: Gate): CommandDecision {
  const rewritten = rewriteCommand(proposed, gate.rewriteRules, 'sh');
  const lookUp = checkoutLookupIn(gate.workspace);
  const lines = [...new Set([rewritten.command, proposed])];
  const verdict = strictest(lines.map((line) => guardCommand(line, gate.guard, { shell: 'sh', lookUp })));
  const parts = parseShell(rewritten.command).commands;
  const decisions = [
    ...guardDecision(verdict),
    ...lines
      .flatMap((line) => parseShell(line).commands.flatMap(withLaunched))
      .flatMap((part) => denial(part, gate.policy.commands.deny)),
    ...permissions(parts, gate.policy.commands.allow),
    ...pathDecisions(parts, gate),
  ];
  const first = (wanted: Decision['decision']): Decision | undefined =>
    decisions.find(({ decision }) => decision === wanted);
  return { ...rewritten, ...(first('deny') ?? first('ask') ?? first('allow')!), guard: verdict.decision };
}

/** The coding loop has no sandbox, so the user is asked about a command that the guard would sandbox. */
function guardDecision({ decision, rule = '', reason = '' }: GuardVerdict): Decision[] {
  return decision === 'allow' ? [] : [{ decision: decision === 'block' ? 'deny' : 'ask', rule, reason }];
}

/**
 * Deny entries are matched against the command's shapes, so reordering flags or giving the program's path does not
 * help.
 */
function denial(part: SimpleCommand, entries: Entry[]): Decision[] {
  const entry = entries.find(({ text }) => shapesOf(part).some((shape) => matchShape(text, shape)));
  const reason = `\`${commandText(part)}\` is denied by “${entry?.text}” in ${entry?.from}.`;
  return entry ? [{ decision: 'deny', rule: 'denied-command', reason }] : [];
}

function permissions(parts: SimpleCommand[], entries: Entry[]): Decision[] {
  const acting = parts.filter(({ words, assignments }) => words.length + assignments.length > 0);
  return (acting.length > 0 ? acting : [undefined]).map((part): Decision => {
    const entry = entries.find(({ text }) => text === '*' || (part && allows(text, part)));
    if (entry) return { decision: 'allow', rule: 'allowed-command', reason: `“${entry.text}” in ${entry.from}.` };
    const shown = part && [...part.assignments.map((name) => `${name}=…`), commandText(part)].join(' ').trim();
    return { decision: 'ask', rule: 'command-not-allowed', reason: `Nothing allows ${shown ? `\`${shown}\`` : 'it'}.` };
  });
}

/**
 * Whether an allow entry matches the command's leading words. The entry must also name each variable that the command
 * sets, since one such as PATH changes what the words mean.
 */
function allows(pattern: string, { words, assignments }: SimpleCommand): boolean {
  const wanted = pattern.split(/\s+/);
  const variables: string[] = [];
  while (ASSIGNMENT.test(wanted[0] ?? '')) variables.push(ASSIGNMENT.exec(wanted.shift()!)![1]!);
  return (
    (wanted.length > 0 || words.length === 0) &&
    assignments.every((name) => variables.includes(name)) &&
    wanted.every((word, index) => words[index]?.literal && matchesWord(word, words[index].text))
  );
}

/** A `cd` can fail, or end with its subshell, so a redirect must be safe from every folder on the way. */
function pathDecisions(parts: SimpleCommand[], gate: Gate): Decision[] {
  let folder = gate.workspace;
  const folders = new Set([folder]);
  return parts.flatMap(({ program, words: [, ...args], redirects }) => {
    const decisions = [
      ...redirects.flatMap((redirect) => [...folders].flatMap((from) => redirectDecision(redirect, from, gate))),
      ...args.flatMap((word) => expanded(word, folder)).flatMap((text) => argumentDecision(text, folder, gate)),
    ];
    if (program === 'cd' || program === 'pushd')
      folders.add((folder = realPathFrom(folder, args.findLast(({ text }) => !isFlag(text))?.text ?? '~')));
    return decisions;
  });
}

function redirectDecision({ operator, target, writes }: Redirect, folder: string, gate: Gate): Decision[] {
  if ((!writes && operator !== '<') || STREAMS.test(target.text)) return [];
  if (target.literal && !/[*?[]|^~[^/]/.test(target.text))
    return [judgePath(target.text, writes ? 'write' : 'read', gate, folder)].filter(
      ({ decision }) => decision === 'deny',
    );
  return [{ decision: 'ask', rule: 'unknown-path', reason: `Only running it tells what ${target.written} is.` }];
}

/** The word itself, and the files that the shell would expand it to if it is a glob. */
function expanded({ text, written }: ShellWord, folder: string): string[] {
  if (!/[*?[]/.test(written.replace(/"[^"]*"|'[^']*'|\\./g, ''))) return [text];
  let paths = [''];
  for (const part of text.split('/')) {
    const matches = /[*?[]/.test(part) ? picomatch(part) : undefined;
    const namesAfter = (start: string): string[] =>
      matches ? namesIn(realPathFrom(folder, start || '.'), DISK).filter((name) => matches(name)) : [part];
    paths = paths.flatMap((start) => namesAfter(start).map((name) => `${start}${name}/`)).slice(0, MOST_EXPANDED);
  }
  return [text, ...paths.map((found) => found.slice(0, -1))];
}

/** Only the program knows which arguments are files. This catches the plain cases: `cat .env`, `cp a ../b`. */
function argumentDecision(text: string, folder: string, gate: Gate): Decision[] {
  const written = text.replace(/^--?[\w-]+=/, '');
  const real = realPathFrom(folder, written);
  const parent = path.posix.dirname(real);
  const isPath = statOf(real) !== undefined || (/^[.~/]/.test(written) && parent !== '/' && statOf(parent));
  if (!isPath || written === '' || real === '/' || STREAMS.test(written)) return [];
  const judged = judgePath(written, 'read', gate, folder);
  if (judged.rule !== 'outside-workspace') return judged.decision === 'deny' ? [judged] : [];
  const allowsAll = gate.policy.commands.allow.some((entry) => entry.text === '*');
  return allowsAll ? [] : [{ ...judged, decision: 'ask' }];
}
