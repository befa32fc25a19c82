/** Which parts of a page a Vale rule applies to, by its `scope` and the comments that turn it off. */
import { parseJson } from '../../../text/json';
import type { Surroundings, Switch } from '../../word-rules';

/** For `SkippedScopes` and `IgnoredScopes`, which name HTML tags. */
const TAGS = { quote: 'blockquote', list: 'li', emphasis: 'em', strong: 'strong', link: 'a', 'table-header': 'th' };

/** Whether any of the scopes matches. `heading.h2` needs both names, `&` joins two selectors, and `~` negates one. */
export function isInScope(surroundings: Surroundings, scopes: string[], skippedTags: string[]): boolean {
  if (scopes.includes('raw')) return true;
  if (tagsOf(surroundings).some((tag) => skippedTags.includes(tag))) return false;
  const names = namesOf(surroundings);
  const holds = (selector: string): boolean => {
    const wanted = selector.replace('~', '').trim().split('.');
    return wanted.every((name) => names.includes(name)) !== selector.includes('~');
  };
  return scopes.length === 0 || scopes.some((scope) => scope.split('&').every(holds));
}

function tagsOf({ block, within }: Surroundings): string[] {
  const own = { paragraph: 'p', heading: `h${block.level}`, cell: 'td', field: '' }[block.kind];
  return [own, ...[...within].flatMap((part) => (part in TAGS ? TAGS[part as keyof typeof TAGS] : []))];
}

function namesOf({ block, within }: Surroundings): string[] {
  const inline = [...within].map((part) => (part === 'quote' ? 'blockquote' : part === 'label' ? 'alt' : part));
  const own = {
    paragraph:
      within.has('list') || within.has('quote') || within.has('label') ? [] : ['paragraph', 'sentence', 'summary'],
    heading: ['heading', `h${block.level}`],
    cell: ['table', within.has('table-header') ? 'header' : 'cell'],
    field: block.level > 0 ? ['frontmatter', 'title'] : ['frontmatter', 'description'],
  }[block.kind];
  return ['text', ...own, ...inline];
}

/** `vale off`, `vale Style = NO`, `vale Style.Rule = NO`, `vale Style.Rule["word"] = NO` and `vale styles = A, B`. */
export function valeSwitch(comment: string, rule: string): Switch | undefined {
  const [, words] = /^vale\s+(.+)$/i.exec(comment) ?? [];
  if (!words) return undefined;
  if (/^(?:on|off)$/i.test(words)) return { key: '', isOff: words.toLowerCase() === 'off' };
  const sign = words.lastIndexOf('=');
  const [key, value] = [words.slice(0, sign).trim(), words.slice(sign + 1).trim()];
  const [style] = rule.split('.');
  if (/^styles?$/.test(key)) return { key: 'styles', isOff: !value.split(/\s*,\s*/).includes(style!) };
  if (sign < 0 || !/^(?:yes|no)$/i.test(value)) return undefined;
  const isOff = value.toLowerCase() === 'no';
  if (key === rule || key === style) return { key, isOff };
  const only = key.startsWith(`${rule}[`) ? parseJson(key.slice(rule.length)) : undefined;
  return Array.isArray(only) ? { key, isOff, only: only.map(String) } : undefined;
}
