/** The one place that knows the parser's tree. */
import { forEachChild, parse, type Command, type CommandArgument, type Redirection, type SyntaxNode } from 'unbash';
import type { Span } from '../text/span';
import { programOf, type Redirect, type ShellLine, type ShellWord, type SimpleCommand } from './command';
import { wrappedBy } from './wrappers';

/** Wrappers inside wrappers. A line that goes deeper counts as one that does not parse. */
const MAX_DEPTH = 16;
const EXPANSIONS = /^(?:(?:Simple|Parameter|Command|Arithmetic|Brace)Expansion|ProcessSubstitution)$/;

/** What a command takes over from the syntax around it. */
interface Scope {
  /** From offsets in the source being read to offsets in the line. */
  place: (start: number, end: number) => Span | undefined;
  redirects: Redirect[];
  piped: boolean;
  openEnded: boolean;
  depth: number;
}

const nowhere = (): undefined => undefined;

/** Reads Bash, and never runs any of it. */
export function parseShell(text: string): ShellLine {
  const line: ShellLine = { commands: [], parses: true };
  const place = (start: number, end: number): Span => ({ start, end });
  readScript(text, { place, redirects: [], piped: false, openEnded: false, depth: 0 }, line);
  return line;
}

function readScript(source: string, scope: Scope, line: ShellLine): void {
  // Bash would take a BOM or a CR as part of a word, which nobody means. The offsets stay as they are.
  visit(parse(source.replace(/^\uFEFF/, ' ').replace(/(\\?)\r\n/g, ' $1\n')), scope, line);
}

function visit(node: SyntaxNode, scope: Scope, line: ShellLine): void {
  let inner = scope;
  switch (node.type) {
    case 'Script':
      if (node.errors?.length) line.parses = false;
      if (node.source !== undefined) inner = { ...scope, place: nowhere };
      break;
    case 'HereDoc':
      inner = { ...scope, place: nowhere };
      break;
    case 'Pipeline':
      return node.commands.forEach((command, index) => visit(command, index ? { ...scope, piped: true } : scope, line));
    case 'Redirected':
      inner = withRedirects(scope, node.redirects);
      // So that a redirect is listed even around a test, which holds no command.
      addCommand([], [], inner, line);
      break;
    case 'Command':
      readCommand(node, withRedirects(scope, node.redirects), line);
  }
  forEachChild(node, (child) => visit(child, inner, line));
}

function readCommand({ name, args, prefix }: Command, scope: Scope, line: ShellLine): void {
  const words = (name ? [name, ...args] : []).map((word) => wordOf(word, scope));
  const assignments = prefix.flatMap((item) => (item.type === 'Assignment' ? item.name : []));
  addCommand(words, assignments, scope, line);
}

function addCommand(words: ShellWord[], assignments: string[], scope: Scope, line: ShellLine): void {
  const { redirects, openEnded } = scope;
  const program = programOf(words[0]?.text ?? '');
  const command = { words, program, assignments, redirects, openEnded, wraps: false, runsUnseenScript: false };
  line.commands.push(command);
  if (scope.depth < MAX_DEPTH) unwrap(command, { ...scope, depth: scope.depth + 1 }, line);
  else line.parses = false;
}

function unwrap(command: SimpleCommand, scope: Scope, line: ShellLine): void {
  const wrapped = wrappedBy(command);
  if (!wrapped) return;
  const { commands = [], assignments = [], readsInput = false, file } = wrapped;
  const inner = { ...scope, openEnded: scope.openEnded || Boolean(wrapped.openEnded) };
  for (const words of commands) addCommand(words, [...command.assignments, ...assignments], inner, line);

  const isInput = ({ operator }: Redirect): boolean => operator.startsWith('<');
  const input = readsInput ? command.redirects.findLast(isInput) : undefined;
  const heredoc = input?.operator.startsWith('<<') ? input.target : undefined;
  const script = heredoc ? [{ ...heredoc, span: undefined }] : (wrapped.script ?? []);
  if (script.length > 0) {
    const source = script.map(({ text }) => text).join(' ');
    const redirects = scope.redirects.filter((redirect) => redirect !== input);
    const place = script.length === 1 ? placeInside(script[0]!) : nowhere;
    readScript(source, { ...scope, redirects, place }, line);
  }
  command.wraps = commands.length > 0 || script.length > 0;
  command.runsUnseenScript =
    (readsInput && !input && scope.piped) ||
    (file ?? input?.target)?.written.startsWith('<(') === true ||
    /^\s*[$`]/.test(script[0]?.text ?? '');
}

function withRedirects(scope: Scope, redirections: readonly Redirection[]): Scope {
  const redirects = redirections.flatMap((redirection): Redirect[] => {
    const { operator } = redirection;
    if (redirection.type === 'HereDoc') {
      const { text, parts } = redirection.body;
      return [{ operator, target: { text, written: text, literal: !parts?.some(expands) }, writes: false }];
    }
    if (!redirection.target) return [];
    const target = wordOf(redirection.target, scope);
    const copiesDescriptor = operator === '>&' && /^(?:\d+-?|-)$/.test(target.text);
    return [{ operator, target, writes: operator.includes('>') && !copiesDescriptor }];
  });
  return { ...scope, redirects: [...scope.redirects, ...redirects] };
}

function wordOf(word: CommandArgument, { place }: Scope): ShellWord {
  const text = word.type === 'Word' ? word.value : word.text;
  return { text, written: word.text, literal: !expands(word), span: place(word.pos, word.end) };
}

function expands(node: SyntaxNode): boolean {
  if (EXPANSIONS.test(node.type)) return true;
  let found = false;
  forEachChild(node, (child) => void (found ||= expands(child)));
  return found;
}

/** Places what stands unbroken inside a quoted word. Its text is what is written, less some quotes and backslashes. */
function placeInside({ text, written, span }: ShellWord): Scope['place'] {
  if (!span) return nowhere;
  const offsets: number[] = [];
  for (let at = 0; at < written.length && offsets.length < text.length; at++) {
    if (written[at] === text[offsets.length]) offsets.push(at);
    else if (!`'"\\\n`.includes(written[at]!)) break;
  }
  return (start, end) =>
    offsets[end - 1]! - offsets[start]! === end - 1 - start
      ? { start: span.start + offsets[start]!, end: span.start + offsets[end - 1]! + 1 }
      : undefined;
}
