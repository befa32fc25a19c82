/** Judges by its name what a site's directive, shortcode or component holds. */
import { wordSet } from '../../../text/fold';
import type { Treatment } from './regions';

/** The blocks whose body is prose, and whose name is followed by a title. */
const TITLED = wordSet(`
  abstract admonition alert aside attention bug callout card caution danger deprecated details dropdown error example
  expand failure grid-item-card hint important info list-table margin note notice question quote seealso sidebar
  success summary tab tab-item table tip todo toggle topic warning
`);

/** The blocks whose body is prose, and whose name is followed by a file, a version or a setting. */
const UNTITLED = wordSet(`
  blockquote caption card-carousel column columns compound container define div epigraph figure figure-caption
  figure-md grid grid-item highlights only pageinfo pull-quote steps tab-set table-caption tabs versionadded
  versionchanged versionremoved
`);

/** A name that has one of these words in it holds code: `code-block`, `CodeBlock`, `language-highlight`. */
const CODE_WORDS = wordSet(`
  asciimath code codeblock console csv eval filetree gist goat graphviz highlight javascript json katex kbd latex
  literal literalinclude math mathjax mermaid plantuml pre repl samp script shell snippet sourcecode stylesheet svg
  terminal tex toctree toml tree uml yaml
`);

export function holdsProse(name: string): boolean {
  return takesTitle(name) || UNTITLED.has(name.toLowerCase());
}

export function takesTitle(name: string): boolean {
  return TITLED.has(name.toLowerCase());
}

export function holdsCode(name: string): boolean {
  return wordsOfName(name).some((word) => CODE_WORDS.has(word));
}

export function wordsOfName(name: string): string[] {
  return name.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
}

/** A body that is not known to be prose may be code. */
export function treatmentOfBody(name: string, ifProse?: Treatment): Treatment | undefined {
  return holdsProse(name) ? ifProse : holdsCode(name) ? 'not-prose' : 'read-only';
}
