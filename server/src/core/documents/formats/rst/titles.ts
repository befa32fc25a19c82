/** A title has no level of its own. Each style of adornment gets the next level when a page first uses it. */
import { wordsOf } from '../../inline-piece';
import { LONGEST_TITLE, type PageOutline } from '../format';
import { readElements, SHORTEST_RULE } from './blocks';
import type { Element } from './element';
import { rstInline } from './inline';
import { linesOf, widthOf } from './lines';

export class TitleStyles {
  /** The styles in order of first use. Each has one mark for each line, so `==` has an overline too. */
  readonly inOrder: string[] = [];

  levelOf({ adornments }: Element): number {
    const style = adornments!.map(({ text }) => text[0]).join('');
    return this.inOrder.indexOf(style) + 1 || this.inOrder.push(style);
  }
}

export function rstOutline(text: string, limit = Infinity): PageOutline {
  const [title = '', ...headings] = titlesIn(text)
    .slice(0, limit)
    .map(({ lines }) => wordsOf(rstInline(lines[0]!.text.slice(0, LONGEST_TITLE))));
  return { title, headings };
}

/** The lines of a title that is one level below the page's own. */
export function sectionTitle(title: string, text: string): string[] {
  const styles = new TitleStyles();
  for (const element of titlesIn(text)) styles.levelOf(element);
  const [first, style = first === '-' ? '~' : '-'] = styles.inOrder;
  const rule = style[0]!.repeat(Math.max(SHORTEST_RULE, widthOf(title)));
  return style.length > 1 ? [rule, title, rule] : [title, rule];
}

function titlesIn(text: string): Element[] {
  return readElements(linesOf(text)).filter(({ kind }) => kind === 'title');
}
