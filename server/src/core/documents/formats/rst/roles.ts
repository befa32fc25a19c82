/** Sphinx's roles, which MyST has too. */
import { wordSet } from '../../../text/fold';
import type { Span } from '../../../text/span';
import type { InlinePiece } from '../../inline-piece';
import type { Link, Run, TargetKindName } from '../../structure';
import type { NewLink, OpenLink, WrittenLink } from '../format';

const CODE_ROLES = wordSet(`
  attr class code command const data deco envvar exc expr file func function kbd keyword literal macro math member meth
  method mod obj option program samp setting struct type`);
const NUMBERED_ROLES = wordSet('pep rfc cve cwe');
/** The roles that show their own text, or else the title of their target. */
const POINTERS = wordSet('any doc download numref pep ref rfc term');
const STYLES = wordSet('dfn emphasis strong');
/** The roles that quote a name from elsewhere, which is not the team's to change. */
const QUOTED = wordSet('abbr guilabel menuselection title-reference');

export function roleAsWords(role: string, content: string): InlinePiece {
  const name = shortNameOf(role);
  if (['code', 'literal', 'math', 'samp'].includes(name)) return { text: content, isCode: true };
  const label = labelOf(content);
  const isCode = CODE_ROLES.has(name);
  if (label !== content) return { text: label, isCode };
  if (NUMBERED_ROLES.has(name)) return { text: `${name.toUpperCase()} ${content.replace(/#.*/, '')}` };
  // `~a.b.c` shows only `c`, and `!` turns the link off.
  return { text: content.replace(isCode ? /^~(?:.*\.)?|^!/ : /^[!~]/, ''), isCode };
}

export function labelOf(content: string): string {
  const { label, target } = labelAndTarget(content, { start: 0, end: content.length });
  const { start, end } = label ?? target;
  return content.slice(start, end);
}

/**
 * Splits `label <target>`. With no brackets, all of it is the target. A role's target opens at the first `<`, and an
 * address at the last.
 */
export function labelAndTarget(text: string, content: Span, isAddress = false): { label?: Span; target: Span } {
  const written = text.slice(content.start, content.end);
  const bare = written.endsWith('>') ? written.replaceAll('\\<', '  ') : '';
  const open = isAddress ? bare.lastIndexOf('<') : bare.indexOf('<');
  if (open < 0) return { target: content };
  const { length } = written.slice(0, open).trimEnd();
  return {
    label: length > 0 ? { start: content.start, end: content.start + length } : undefined,
    target: { start: content.start + open + 1, end: content.end - 1 },
  };
}

/** The prose in a role, and its link if the role can lead to a concept. */
export function readRole(text: string, role: string, whole: Span, content: Span): { run?: Run; link?: Link } {
  const name = shortNameOf(role);
  if (STYLES.has(name) || QUOTED.has(name))
    return { run: { ...content, limit: STYLES.has(name) ? 'words-only' : 'read-only' } };
  if (!POINTERS.has(name) || content.start === content.end) return {};
  const { label, target } = labelAndTarget(text, content);
  // With no label, the words are the term's key, so they are read-only.
  const run: Run | undefined = label
    ? { ...label, limit: 'words-only', isLabel: true }
    : name === 'term'
      ? { ...target, limit: 'read-only', isLabel: true }
      : undefined;
  const targetKind = text[content.start] === '!' ? undefined : targetKindOf(role);
  const { start, end } = whole;
  return { run, link: targetKind && { start, end, form: 'inline', targetKind, label: label ?? target, target } };
}

/** Writes a `term` role that links to a concept. `written` puts the role's marks around its content. */
export function termRole({ label, targetAs }: NewLink, written: (content: string) => string): WrittenLink | undefined {
  const target = /^[!~]|[`<>\\]/.test(label) ? undefined : targetAs('term');
  if (target === undefined) return undefined;
  return { text: written(isSameTerm(label, target) ? label : `${label} <${target}>`), target };
}

/** Sphinx ignores letter case when it looks up a term. */
export function isSameTerm(one: string, other: string): boolean {
  return one.replace(/\s+/g, ' ').toLowerCase() === other.toLowerCase();
}

/** `content` is what has been typed after the backtick of a `term` role. */
export function openTermRole(content: string | undefined): OpenLink | undefined {
  if (content === undefined) return undefined;
  const open = content.indexOf('<');
  const label = open < 0 ? undefined : content.slice(0, open).trim();
  return { typed: content.slice(open + 1), targetKind: 'term', isImage: false, label, closer: open < 0 ? '`' : '>`' };
}

/** The kind of target that a role names. Roles with `:external:` lead to another project, and have none. */
function targetKindOf(role: string): TargetKindName | undefined {
  const name = role.replace(/^std:/, '');
  return name === 'term' || name === 'doc' || name === 'any' ? name : undefined;
}

function shortNameOf(role: string): string {
  return role.slice(role.lastIndexOf(':') + 1).toLowerCase();
}
