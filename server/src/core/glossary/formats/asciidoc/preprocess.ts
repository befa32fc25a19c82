/** AsciiDoc's first pass: includes, attributes and comments. What is left is the lines that a reader sees. */
import { parseDocument } from 'yaml';
import { CHARACTER_ATTRIBUTES } from '../../../documents/formats/asciidoc/inline';
import { isDeepYaml } from '../../../text/nesting';
import { folderOf, joinPath } from '../../../text/paths';
import type { Neighbours } from '../format';
import { LONGEST_PARAGRAPH, type Includes, type SourceLine } from '../source-lines';

/** Comments, code, literal text, passthroughs and tables: no heading or list of entries stands in one. */
const OPAQUE_BLOCK = /^(?:\/{4,}|-{4,}|\.{4,}|\+{4,}|[|,:!]={3,})$|^```/;
const ATTRIBUTE = /^:(!?)(\w[\w-]*)(!?):(?:\s+(.*))?$/;
const CONDITION = /^(ifn?def|ifeval|endif)::([^[]*)\[(.*)\]$/;
const INCLUDE = /^include::([^[]+)\[(.*)\]$/;
/** Antora's `module:family$file`. With a version or a component before it, it lies in another repository. */
const RESOURCE = /^(?:([\w.-]+):)?(?:(page|partial|example)\$)?([^:@$]+)$/;

export interface AsciidocLine extends SourceLine {
  /** With the attributes put in. */
  expanded: string;
  /** On the line that opens a table: the lines in it. */
  table?: AsciidocLine[];
}

export class Preprocessor {
  readonly attributes = new Map(Object.entries(CHARACTER_ATTRIBUTES));
  readonly lines: AsciidocLine[] = [];
  /** Whether each open conditional holds. Undefined where that is up to the site's build. */
  readonly #conditions: (boolean | undefined)[] = [];

  constructor(
    path: string,
    private readonly includes: Includes,
    neighbours: Neighbours,
  ) {
    for (const [name, value] of componentAttributes(path, neighbours)) this.attributes.set(name, value);
  }

  add(lines: SourceLine[], keepsText = true): void {
    let closer: string | undefined;
    let table: AsciidocLine[] | undefined;
    for (const line of lines) {
      if (closer) {
        if (line.text === closer) closer = undefined;
        else if (!line.text.startsWith('//')) table?.push({ ...line, expanded: this.#expand(line.text) });
      } else if (OPAQUE_BLOCK.test(line.text)) {
        closer = line.text.startsWith('```') ? '```' : line.text;
        table = closer.startsWith('|') ? [] : undefined;
        if (keepsText) this.lines.push({ ...line, expanded: '', table });
      } else if (!/^\/\/(?!\/)/.test(line.text)) this.#addLine(line, line.text, keepsText);
    }
  }

  #addLine(line: SourceLine, text: string, keepsText: boolean): void {
    const [, condition, names = '', content] = CONDITION.exec(text) ?? [];
    if (condition === 'endif') return void this.#conditions.pop();
    if (condition) {
      const holds = this.attributes.has(names) ? condition === 'ifdef' : undefined;
      if (!content || condition === 'ifeval') this.#conditions.push(holds);
      else if (holds !== false && !CONDITION.test(content)) this.#addLine(line, content, keepsText);
      return;
    }
    if (this.#conditions.includes(false)) return;
    const expanded = this.#expand(text);
    const [, unsets, name, unsetsToo, value = ''] = ATTRIBUTE.exec(expanded) ?? [];
    const [, target, options] = INCLUDE.exec(expanded) ?? [];
    if (name && (unsets || unsetsToo)) this.attributes.delete(name.toLowerCase());
    else if (name) this.attributes.set(name.toLowerCase(), value);
    else if (target) this.#include(target, options!, line, keepsText);
    else if (keepsText) this.lines.push({ ...line, expanded });
  }

  #expand(text: string): string {
    return text
      .replace(/(?<!\\)\{(\w[\w-]*)\}/g, (written, name: string) => this.attributes.get(name.toLowerCase()) ?? written)
      .slice(0, LONGEST_PARAGRAPH);
  }

  #include(target: string, options: string, line: SourceLine, keepsText: boolean): void {
    const path = includedPath(target, line.path);
    const leaveOut = (): void =>
      this.includes.leaveOut(target, "only the site's build knows where this included file is", line);
    if (!path) return leaveOut();
    const isOptional = options.includes('optional') || this.#conditions.includes(undefined);
    // A file that is read by itself still sets attributes here.
    const keeps = keepsText && !this.includes.isReadAnyway(path);
    // Antora gathers a component from several repositories, so a resource that is not here may still exist.
    const isResource = target.includes('$');
    const read = (lines: SourceLine[]): boolean => (this.add(selected(lines, options), keeps), true);
    if (!this.includes.follow(path, line, read, isOptional || isResource) && isResource) leaveOut();
  }
}

function includedPath(written: string, from: string): string | undefined {
  const target = written.replace(/^\{(partial|example)sdir\}\//, '$1$$');
  const [, module, family, file] = RESOURCE.exec(target) ?? [];
  if (!file || file.includes('{') || file.startsWith('//')) return undefined;
  if (!module && !family) return joinPath(folderOf(from), file);
  const [, modules, own] = /^(.*\/modules)\/([^/]+)\//.exec(from) ?? [];
  return modules && joinPath(modules, `${module ?? own}/${family ?? 'page'}s/${file}`);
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

/** What the `antora.yml` of a page's component sets for all its pages. */
function componentAttributes(path: string, neighbours: Neighbours): [string, string][] {
  const root = /^(.*)\/modules\/[^/]+\/(?:pages|partials)\//.exec(path)?.[1];
  if (!root) return [];
  try {
    const text = neighbours.text(`${root}/antora.yml`);
    if (isDeepYaml(text)) return [];
    const component = parseDocument(text, { schema: 'failsafe', logLevel: 'silent' }).toJS() as {
      asciidoc?: { attributes?: Record<string, unknown> };
    };
    // An `@` at its end lets a page set it anew.
    return Object.entries(component.asciidoc?.attributes ?? {}).flatMap(([name, value]): [string, string][] =>
      typeof value === 'string' ? [[name.toLowerCase(), value.replace(/@$/, '')]] : [],
    );
  } catch {
    // It is no Antora component, or one whose own build will say what is wrong.
    return [];
  }
}
