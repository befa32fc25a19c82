/** Reads Bash. This is the one place that knows the parser's tree. */
import { forEachChild, parse, type Command, type CommandArgument, type Redirection, type SyntaxNode } from 'unbash';
import {
  impliedWord,
  type Place,
  type Redirect,
  type ShellLine,
  type ShellWord,
  type WrittenCommand,
} from '../command';

const EXPANSIONS = new Set([
  'SimpleExpansion',
  'ParameterExpansion',
  'CommandExpansion',
  'ArithmeticExpansion',
  'BraceExpansion',
  'ProcessSubstitution',
]);

/** What a command takes over from the syntax around it. */
interface Scope extends Pick<WrittenCommand, 'redirects' | 'piped' | 'fedBy'> {
  place?: Place;
}

type Script = ShellLine<WrittenCommand>;

export function readSh(source: string, place: Place): Script {
  const script: Script = { commands: [], parses: true };
  // Bash would take a BOM or a CR as part of a word, which nobody means. The offsets stay as they are.
  const tree = parse(source.replace(/^\uFEFF/, ' ').replace(/(\\?)\r\n/g, ' $1\n'));
  visit(tree, { place, redirects: [], piped: false, fedBy: [] }, script);
  return script;
}

function visit(node: SyntaxNode, scope: Scope, script: Script): void {
  let inner = scope;
  switch (node.type) {
    case 'Script':
      if (node.errors?.length) script.parses = false;
      if (node.source !== undefined) inner = { ...scope, place: undefined };
      break;
    case 'HereDoc':
      inner = { ...scope, place: undefined };
      break;
    case 'Pipeline':
      for (const stage of node.commands) {
        const first = script.commands.length;
        visit(stage, inner, script);
        inner = { ...scope, piped: true, fedBy: script.commands.slice(first) };
      }
      return;
    case 'Redirected':
      inner = withRedirects(scope, node.redirects);
      // So that a redirect is listed even around a test, which holds no command.
      script.commands.push(commandIn(inner, [], []));
      break;
    case 'Command':
      script.commands.push(readCommand(node, withRedirects(scope, node.redirects)));
  }
  forEachChild(node, (child) => visit(child, inner, script));
}

function readCommand({ name, args, prefix }: Command, scope: Scope): WrittenCommand {
  const words = (name ? [name, ...args] : []).map((word) => wordOf(word, scope));
  const assignments = prefix.flatMap((item) => (item.type === 'Assignment' ? item.name : []));
  return commandIn(scope, words, assignments);
}

function commandIn({ redirects, piped, fedBy }: Scope, words: ShellWord[], assignments: string[]): WrittenCommand {
  return { shell: 'sh', words, assignments, redirects, piped, fedBy };
}

function withRedirects(scope: Scope, redirections: readonly Redirection[]): Scope {
  const redirects = redirections.flatMap((redirection): Redirect[] => {
    const { operator } = redirection;
    if (redirection.type === 'HereDoc') {
      const { text, parts } = redirection.body;
      return [{ operator, target: impliedWord(text, !parts?.some(expands)), writes: false }];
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
  return { text, written: word.text, literal: !expands(word), span: place?.(word.pos, word.end) };
}

function expands(node: SyntaxNode): boolean {
  if (EXPANSIONS.has(node.type)) return true;
  let found = false;
  forEachChild(node, (child) => void (found ||= expands(child)));
  return found;
}
