/** The words that reStructuredText's inline markup shows. That markup does not nest. */
import { wordSet } from '../../../text/fold';
import { readInline, type InlinePiece, type InlineRule } from '../../inline-piece';

/** What each `|name|` stands for. */
export type Substitutions = ReadonlyMap<string, string>;

const CODE_ROLES = wordSet(`
  attr class code command const data deco envvar exc expr file func function kbd keyword literal macro math member meth
  method mod obj option program samp setting struct type`);
const NUMBERED_ROLES = wordSet('pep rfc cve cwe');
const STARTS = /\\|(?<![\p{L}\d])(?:[`*:|[]|_`|[\p{L}\d](?=[\p{L}\d.-]{0,80}_))/gu;

const RULES: InlineRule<Substitutions>[] = [
  [/\\([^])/y, ([, escaped]) => [{ text: escaped!.trim() }]],
  [/``(\S[^]{0,500}?)``(?!`)/y, ([, text]) => [{ text: text!, isCode: true }]],
  [/:([\w.+:-]{1,40}):`([^`]+)`/y, ([, role, content]) => [roleAsWords(role!, content!)]],
  [/`([^`]+)`:([\w.+:-]{1,40}):/y, ([, content, role]) => [roleAsWords(role!, content!)]],
  [/_?`([^`]+)`_{0,2}/y, ([, content]) => [{ text: labelOf(content!) }]],
  [/(\*\*?)([^\s*](?:[^*]{0,500}[^\s*])?)\1(?![\p{L}\d])/uy, ([, , text]) => [{ text: text! }]],
  [/\[(?:#[\w-]*|\*|\d+)\]_/y, () => []],
  [/(\[[\w.-]+\])_/y, ([, citation]) => [{ text: citation! }]],
  [/\|(\S[^|]{0,100})(?<!\s)\|_{0,2}/y, ([, name], known) => rstInline(known.get(name!) ?? name!)],
  [/([\p{L}\d]{1,60}(?:[-.][\p{L}\d]{1,60}){0,9})_(?![\p{L}\d_])/uy, ([, reference]) => [{ text: reference! }]],
];

export function rstInline(text: string, substitutions: Substitutions = new Map()): InlinePiece[] {
  return readInline(text, STARTS, RULES, substitutions);
}

/** MyST has Sphinx's roles too. */
export function roleAsWords(role: string, content: string): InlinePiece {
  const name = role.slice(role.lastIndexOf(':') + 1).toLowerCase();
  if (['code', 'literal', 'math', 'samp'].includes(name)) return { text: content, isCode: true };
  const label = labelOf(content);
  const isCode = CODE_ROLES.has(name);
  if (label !== content) return { text: label, isCode };
  if (NUMBERED_ROLES.has(name)) return { text: `${name.toUpperCase()} ${content.replace(/#.*/, '')}` };
  // `~a.b.c` shows only `c`, and `!` turns the link off.
  return { text: content.replace(isCode ? /^~(?:.*\.)?|^!/ : /^[!~]/, ''), isCode };
}

/** Of `label <target>`. */
function labelOf(content: string): string {
  const open = content.endsWith('>') ? content.lastIndexOf('<') : -1;
  return open < 0 ? content : content.slice(0, open).trim() || content.slice(1, -1);
}
