/** AsciiDoc's first pass: includes, attributes and comments. What is left is the lines that a reader sees. */
import { CHARACTER_ATTRIBUTES } from '../../../documents/formats/asciidoc/inline';
import { ATTRIBUTE_ENTRY, closerOf, CONDITION, INCLUDE, isComment } from '../../../documents/formats/asciidoc/lines';
import { contentOf } from '../../../documents/formats/asciidoc/styles';
import { LONGEST_PARAGRAPH, type Includes, type SourceLine } from '../source-lines';
import { includedPath } from './antora';

/** The attributes that decide which id is generated for a section. */
export const ID_ATTRIBUTES = ['sectids', 'idprefix', 'idseparator'];

export interface IdStyle {
  /** Whether sections get ids at all. */
  isOn: boolean;
  prefix: string;
  separator: string;
  isInDoubt: boolean;
}

export interface AsciidocLine extends SourceLine {
  /** The text with each `{attribute}` replaced by its value. */
  expanded: string;
  /** Whether the site's build may leave it out, or give one of its attributes another value. */
  isInDoubt?: boolean;
  idStyle: IdStyle;
  /** On the line that opens a table: the lines in it. */
  table?: AsciidocLine[];
}

/**
 * If the line opens a comment, code, literal text, a passthrough or a table, the line that closes it. Such a block
 * contains no headings or entries.
 */
export function opaqueCloserOf(text: string): string | undefined {
  const closer = closerOf(text);
  return closer && contentOf(closer, '') !== 'prose' ? closer : undefined;
}

export class Preprocessor {
  readonly lines: AsciidocLine[] = [];
  readonly #attributes = new Map<string, string>(Object.entries({ ...CHARACTER_ATTRIBUTES, sectids: '' }));
  /** The attributes whose value is up to the site's build. */
  readonly #doubted: Set<string>;
  /** Whether each open conditional is true. Undefined if that depends on the site's build. */
  readonly #conditions: (boolean | undefined)[] = [];
  #idStyle: IdStyle;

  /** In `given`, undefined unsets an attribute. */
  constructor(
    private readonly includes: Includes,
    given: Iterable<[string, string | undefined]>,
    doubted: string[] = [],
  ) {
    this.#doubted = new Set(doubted);
    this.#idStyle = this.#currentIdStyle();
    for (const [name, value] of given) this.#set(name, value, false);
  }

  add(lines: SourceLine[], keepsText = true): void {
    let closer: string | undefined;
    let table: AsciidocLine[] | undefined;
    for (const line of lines) {
      if (closer) {
        if (line.text === closer) closer = undefined;
        else if (!isComment(line.text)) table?.push(this.#expanded(line, line.text));
      } else if ((closer = opaqueCloserOf(line.text))) {
        table = closer.startsWith('|') ? [] : undefined;
        if (keepsText && !this.#conditions.includes(false)) this.lines.push({ ...this.#expanded(line, ''), table });
      } else if (!isComment(line.text)) this.#addLine(line, line.text, keepsText);
    }
  }

  #addLine(line: SourceLine, text: string, keepsText: boolean): void {
    const [, condition, names = '', content] = CONDITION.exec(text) ?? [];
    if (condition === 'endif') return void this.#conditions.pop();
    if (condition) {
      this.#conditions.push(
        this.#attributes.has(names) && !this.#doubted.has(names) ? condition === 'ifdef' : undefined,
      );
      if (!content || condition === 'ifeval') return;
      if (!CONDITION.test(content)) this.#addLine(line, content, keepsText);
      return void this.#conditions.pop();
    }
    if (this.#conditions.includes(false)) return;
    const read = this.#expanded(line, text);
    const [, unsets, name, unsetsToo, value = ''] = ATTRIBUTE_ENTRY.exec(read.expanded) ?? [];
    const [, target, options] = INCLUDE.exec(read.expanded) ?? [];
    if (name) this.#set(name.toLowerCase(), unsets || unsetsToo ? undefined : value, read.isInDoubt!);
    else if (target) this.#include(target, options!, line, keepsText);
    else if (keepsText) this.lines.push(read);
  }

  #set(name: string, value: string | undefined, isInDoubt: boolean): void {
    if (!isInDoubt) this.#doubted.delete(name);
    else if (value !== this.#attributes.get(name)) this.#doubted.add(name);
    if (value === undefined) this.#attributes.delete(name);
    else this.#attributes.set(name, value);
    if (ID_ATTRIBUTES.includes(name)) this.#idStyle = this.#currentIdStyle();
  }

  #currentIdStyle(): IdStyle {
    return {
      isOn: this.#attributes.has('sectids'),
      prefix: this.#attributes.get('idprefix') ?? '_',
      separator: (this.#attributes.get('idseparator') ?? '_').slice(0, 1),
      isInDoubt: ID_ATTRIBUTES.some((name) => this.#doubted.has(name)),
    };
  }

  #expanded({ text: written, path, number }: SourceLine, text: string): AsciidocLine {
    let isInDoubt = this.#conditions.includes(undefined);
    const expanded = text.replace(/(?<!\\)\{(\w[\w-]*)\}/g, (reference, name: string) => {
      isInDoubt ||= this.#doubted.has(name.toLowerCase());
      return this.#attributes.get(name.toLowerCase()) ?? reference;
    });
    const idStyle = this.#idStyle;
    return { text: written, path, number, expanded: expanded.slice(0, LONGEST_PARAGRAPH), isInDoubt, idStyle };
  }

  #include(target: string, options: string, line: SourceLine, keepsText: boolean): void {
    const path = includedPath(target, line.path);
    const leaveOut = (): void =>
      this.includes.leaveOut(target, "only the site's build knows where this included file is", line);
    if (!path) return leaveOut();
    const isOptional = options.includes('optional') || this.#conditions.includes(undefined);
    // If the loader reads the file anyway, only its attributes are taken here.
    const keeps = keepsText && !this.includes.isReadAnyway(path);
    // Antora gathers a component from several repositories, so a resource that is not here may still exist.
    const isResource = target.includes('$');
    const read = (lines: SourceLine[]): boolean => (this.add(selected(lines, options), keeps), true);
    if (!this.includes.follow(path, line, read, isOptional || isResource) && isResource) leaveOut();
  }
}

/** The lines that an include's `tags` or `lines` ask for. */
function selected(lines: SourceLine[], options: string): SourceLine[] {
  const [, option, quoted, bare] = /\b(tags?|lines)=(?:"([^"]*)"|([^,]*))/.exec(options) ?? [];
  const wanted = (quoted ?? bare ?? '').split(/[;,]/);
  if (option === 'lines') {
    const ranges = wanted.map((range) => range.split('..').map(Number));
    const isIn = (number: number, [first = 0, last = first]: number[]): boolean =>
      number >= first && (last <= 0 || number <= last);
    return lines.filter(({ number }) => ranges.some((range) => isIn(number + 1, range)));
  }
  if (!option) return lines;
  const takesTheRest = wanted.includes('**') || wanted.every((tag) => tag.startsWith('!'));
  const open = new Set<string>();
  return lines.filter(({ text }) => {
    const [, mark, tag] = /\b(tag|end)::(\S+)\[\]/.exec(text) ?? [];
    if (mark === 'tag') open.add(tag!);
    else if (mark) open.delete(tag!);
    if (mark || [...open].some((one) => wanted.includes(`!${one}`))) return false;
    return takesTheRest || [...open].some((one) => wanted.includes(one) || wanted.includes('*'));
  });
}
