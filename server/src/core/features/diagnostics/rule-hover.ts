import type { Analysis } from '../../match/analysis';
import type { ListedWords } from '../../match/listed-words';
import { encodeUrl } from '../../text/escapes';
import { baseName } from '../../text/paths';
import { touches, type Span } from '../../text/span';
import { findingsIn } from './findings';
import { linkOf } from './listed-words';
import type { HoverStyle } from '../hover/styles';

/** The listed words at an offset that are reported, leaving out those that a comment ignores. */
export function listedWordsAt(analysis: Analysis, offset: number): ListedWords[] {
  const isReported = ({ start, list }: ListedWords): boolean =>
    findingsIn(analysis).some((finding) => finding.start === start && finding.rule === list.name);
  return analysis.listedWords.filter((words) => touches(words, { start: offset, end: offset }) && isReported(words));
}

/** A hover that says which rule of which word list objects to the words at an offset. */
export function ruleHoverAt(
  analysis: Analysis,
  offset: number,
  style: HoverStyle,
): (Span & { text: string }) | undefined {
  const all = listedWordsAt(analysis, offset);
  const cards = all.map((words) => {
    const { list, rule, message } = words;
    const link = linkOf(words);
    const name = link ? style.link(style.text(list.name), encodeUrl(link)) : style.text(list.name);
    const source = `A ${list.tool} rule, at line ${rule.line + 1} of ${baseName(rule.path)}`;
    return [style.strong(name), style.text(message), style.emphasis(style.text(source))].join('\n\n');
  });
  return all[0] && { start: all[0].start, end: all[0].end, text: cards.join('\n\n---\n\n') };
}
