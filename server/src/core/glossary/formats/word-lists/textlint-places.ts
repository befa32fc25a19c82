/** Which parts of a page a textlint rule applies to. */
import type { Surroundings, Switch } from '../../word-rules';

const ENCLOSURES = {
  quote: ['BlockQuote'],
  list: ['List', 'ListItem'],
  emphasis: ['Emphasis'],
  strong: ['Strong'],
  link: ['Link'],
  'table-header': [],
  label: [],
  comment: [],
};
const BLOCKS = { paragraph: ['Paragraph'], heading: ['Header'], cell: ['Table', 'TableRow', 'TableCell'], field: [] };

/** `skipped` has textlint's node names. textlint never shows a rule the front matter or a picture's alt text. */
export function isChecked({ block, within }: Surroundings, skipped: string[]): boolean {
  if (block.kind === 'field' || within.has('label')) return false;
  const nodes: string[] = [...BLOCKS[block.kind], ...[...within].flatMap((part): string[] => ENCLOSURES[part])];
  return !nodes.some((node) => skipped.includes(node));
}

/** `textlint-disable`, for all rules or for those that it lists. A config may give the two comments other names too. */
export function textlintSwitch(comment: string, rule: string, off?: string, on?: string): Switch | undefined {
  const [word, ...rules] = comment.split(/\s--/)[0]!.split(/[\s,]+/);
  const isOff = word === 'textlint-disable' || word === off;
  if (!isOff && word !== 'textlint-enable' && word !== on) return undefined;
  return rules.filter(Boolean).length === 0 || rules.includes(rule) ? { key: '', isOff } : undefined;
}
