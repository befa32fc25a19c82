import { readElements } from '../../../documents/formats/rst/blocks';
import type { Element } from '../../../documents/formats/rst/element';
import { linesOf, marginOf, type Line } from '../../../documents/formats/rst/lines';
import { firstIndex, type Span } from '../../../text/span';
import type { SourceLine } from '../source-lines';

/** Some lines of a file, parsed as reStructuredText. It maps each element back to its source lines. */
export class ParsedLines {
  readonly elements: Element[];
  readonly #lines: Line[];

  constructor(private readonly source: SourceLine[]) {
    this.#lines = linesOf(source.map(({ text }) => text).join('\n'));
    this.elements = readElements(this.#lines, marginOf(this.#lines));
  }

  /** The elements at every depth, in order. */
  get all(): Element[] {
    const withChildren = (element: Element): Element[] => [element, ...element.children.flatMap(withChildren)];
    return this.elements.flatMap(withChildren);
  }

  /** The source line on which a span starts. */
  lineOf({ start }: Span): SourceLine {
    return this.source[this.#indexAt(start)]!;
  }

  linesOf({ start, end }: Span): SourceLine[] {
    return this.source.slice(this.#indexAt(start), this.#indexAt(end) + 1);
  }

  #indexAt(offset: number): number {
    return firstIndex(this.#lines.length, (index) => this.#lines[index]!.end >= offset);
  }
}

export function textOf(lines: Line[]): string {
  return lines
    .map(({ text }) => text)
    .join(' ')
    .trim();
}
