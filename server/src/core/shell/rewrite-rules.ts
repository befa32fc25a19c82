/** Which concepts are rewrite rules. */
import { isOnPage, type Concept } from '../glossary/concept';
import { readsAs } from '../language/labels';
import { wordSet } from '../text/fold';
import type { Scope } from '../text/scope';

export interface RewriteRule {
  /** The heading's words. */
  to: string[];
  /** Each synonym's words. */
  from: string[][];
  /** What to write when no operand follows. */
  bare?: string[];
  /** The flags that mean the same after the rewrite. */
  flags: string[];
  /** The rule's file, as a message names it. */
  file: string;
  /** Undefined if it holds everywhere. */
  holdsIn?: Scope;
}

const TOOLS = wordSet(`
  bun bunx npm npx pnpm pnpx yarn deno node corepack uv uvx pip pip3 pipx poetry pdm hatch conda mamba micromamba pixi
  python python3 pytest ruff cargo rustup go dotnet mvn gradle bundle composer make just docker podman kubectl helm
  terraform tofu git gh jj apt apt-get dnf brew nix mise rg fd`);

/** Tells `python -m pip` and `git switch` from "python packaging" and "git workflow". */
const SUBCOMMANDS = wordSet(`
  add install i ci remove rm uninstall update upgrade run exec x dlx create init test nextest build check clippy fmt
  format lint sync lock pip tool venv publish pack link outdated audit why get mod compose buildx apply plan switch
  restore checkout commit push pull fetch rebase merge clone status diff log pr pm task start dev`);

/** Programs that stand in for one another. A glossary's entry for `git` lists `gh` for search, not to replace it. */
const FAMILIES = [
  'npm yarn pnpm bun',
  'npx pnpx bunx',
  'node bun deno',
  'pip pip3 pipx pyenv poetry pdm uv uvx',
  'python python3',
  'conda mamba micromamba pixi',
  'docker podman',
  'terraform tofu',
  'apt apt-get',
  'make just',
  'grep rg',
  'find fd',
].map(wordSet);

/** Words that need no quotes, so that they can stand inside any. */
const PLAIN_COMMAND = /^(?![^ ]*=)[\p{L}\d_./][\p{L}\d_@%+=:,./ -]*$/u;

/** Undefined for a concept that is no rule. Throws if it is meant as one and cannot be; the message completes "The file …". */
export function rewriteRuleOf(concept: Concept, file: string, inRuleFolder: boolean): RewriteRule | undefined {
  const { enabled = inRuleFolder || undefined, bare, flags = [] } = concept.rewrite ?? {};
  if (!(enabled ?? looksLikeRule(concept))) return undefined;
  const from = [...concept.trueSynonyms, ...(enabled ? concept.topicTerms : [])].map(wordsOf);
  if (from.length === 0) throw new Error('rewrites nothing; list the commands to replace after "synonyms::"');
  const lacksHeading = concept.sources[0]?.nameRange.end.character === 0;
  // A title in front matter describes the rule, and is no command.
  const to = commandOf((lacksHeading && isOnPage(concept.sources[0]) && concept.stems[0]) || concept.name);
  if (lacksHeading && /^\w+[-_]\w/.test(to[0]!) && !TOOLS.has(to[0]!) && TOOLS.has(to[0]!.split(/[-_]/)[0]!))
    throw new Error('has no heading; start it with the command to use, as in "# bun add"');
  const isKin = (words: string[]): boolean =>
    FAMILIES.some((family) => family.has(to[0]!) && words.some((word) => family.has(word.toLowerCase())));
  const meant = enabled || to.length > 1 ? from : from.filter(isKin);
  if (meant.length === 0) return undefined;
  return { to, from: meant, bare: bare === undefined ? undefined : commandOf(bare), flags, file };
}

function looksLikeRule({ name, trueSynonyms, topicTerms, sources: [source] }: Concept): boolean {
  if (trueSynonyms.length === 0 || topicTerms.length > 0 || !source) return false;
  const [tool = '', next] = wordsOf(name);
  const hasHeading = !isOnPage(source) || source.nameRange.end.character > 0;
  const goesOnAsCommand = next === undefined || next.startsWith('-') || SUBCOMMANDS.has(next);
  return hasHeading && TOOLS.has(tool) && goesOnAsCommand && PLAIN_COMMAND.test(name);
}

function commandOf(text: string): string[] {
  const words = wordsOf(text);
  if (!PLAIN_COMMAND.test(words.join(' ')) || readsAs('advice', text))
    throw new Error(
      `cannot rewrite to “${text}”; write just the command, in plain words with no quotes or shell syntax`,
    );
  // A heading is often typed as a title: "Bun Add".
  const isTitle = !TOOLS.has(words[0]!) && TOOLS.has(words[0]!.toLowerCase());
  return isTitle ? words.map(foldCommandWord) : words;
}

/** Each rule that rewrites a command which an earlier one rewrites too, after that earlier one. */
export function rivalRules(rules: readonly RewriteRule[]): [RewriteRule, RewriteRule][] {
  const commandsOf = ({ from }: RewriteRule): string[] => from.map((words) => words.join(' '));
  return rules.flatMap((rule, at): [RewriteRule, RewriteRule][] => {
    const own = commandsOf(rule);
    const rival = rules.slice(0, at).find((other) => commandsOf(other).some((command) => own.includes(command)));
    return rival ? [[rival, rule]] : [];
  });
}

export function isSubcommandOf(tool: string, word: string): boolean {
  return TOOLS.has(tool) && SUBCOMMANDS.has(word);
}

/** Letter case tells one flag from another, but not one command from another. */
export function foldCommandWord(word: string): string {
  return word.startsWith('-') ? word : word.toLowerCase();
}

function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}
