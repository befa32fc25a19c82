/** What the argument and the body of each directive are: those of Docutils, of Sphinx and of its usual extensions. */
import { either } from '../../../text/either';
import { csvCells } from './csv';
import { branch, leaf, leaves, type BodyReader, type Element } from './element';
import { after, endOfFilled, endOfIndented, marginOf, upTo, type Line } from './lines';
import { fieldMarkerOf } from './markers';

interface Parts {
  argument: Line[];
  options: Map<string, Line[]>;
  content: Line[];
}

type Reading = (parts: Parts, body: BodyReader) => Element[];

const prose: Reading = ({ content }, body) => body(content);
const captioned =
  (rest: Reading): Reading =>
  (parts, body) => [...leaves('caption', parts.argument, 'words-only'), ...rest(parts, body)];
const code =
  (language?: string): Reading =>
  ({ argument, content }) =>
    leaves('code', content).map((listing) => ({ ...listing, name: language ?? argument[0]?.text }));
const unknown: Reading = ({ content }, body) => body(content).map((child) => ({ ...child, limit: 'read-only' }));

const READINGS: [names: string, reading: Reading][] = [
  [
    `attention caution compound danger epigraph error highlights hint hlist important note pull-quote seealso tip todo
     warning`,
    ({ argument, content }, body) => body([...argument, ...content]),
  ],
  [
    'deprecated version-added version-changed version-deprecated version-removed versionadded versionchanged versionremoved',
    ({ argument, content }, body) => [...leaves('paragraph', withoutFirstWord(argument)), ...body(content)],
  ],
  ['admonition card centered contents dropdown grid-item-card list-table rubric sidebar table topic', captioned(prose)],
  ['csv-table', captioned(({ options, content }) => csvCells(content, options))],
  // A tab's label is read-only, since it links the tabs of that name across the site.
  [
    'group-tab tab tab-item',
    ({ argument, content }, body) => [...leaves('caption', argument, 'read-only'), ...body(content)],
  ],
  [
    `attribute class classmethod cmdoption confval container data decorator describe envvar exception figure function
     grid grid-item ifconfig method module object only option property rst-class staticmethod tab-set tabs`,
    prose,
  ],
  ['code code-block code-tab prompt sourcecode', code()],
  [
    `autosummary digraph doctest graph graphviz ipython literalinclude math mermaid parsed-literal productionlist raw
     testcleanup testcode testoutput testsetup uml`,
    code(''),
  ],
  ['default-role highlight image include index meta role unicode', () => []],
  ['replace', ({ argument }) => leaves('caption', argument, 'words-only')],
  ['glossary', ({ argument, content }, body) => glossaryEntries([...argument, ...content], body)],
  ['toctree', ({ content }) => content.flatMap(titleOfEntry)],
];

/** The directives that describe a program's objects, such as `py:function` and `autoclass`. */
const DESCRIPTION = either([
  /^(?:c|cpp|http|js|py|rst|std):/,
  /^auto(?:attribute|class|data|exception|function|method|module)$/,
]);
const SHOWN_OPTIONS = ['caption', 'alt'];

let readings: Map<string, Reading> | undefined;

/** The elements inside a directive. `lines` start with what follows the `::`. */
export function directiveChildren(name: string, lines: Line[], body: BodyReader): Element[] {
  readings ??= new Map(READINGS.flatMap(([names, reading]) => names.split(/\s+/).map((one) => [one, reading])));
  const reading = readings.get(name) ?? (DESCRIPTION.test(name) ? prose : unknown);
  const parts = partsOf(lines);
  // If nothing follows the name of an unknown directive, it probably takes no argument.
  if (reading === unknown && lines[0]!.text === '') parts.content = [...parts.argument, ...parts.content];
  const limit = reading === unknown ? 'read-only' : 'words-only';
  const shown = SHOWN_OPTIONS.flatMap((option) => leaves('field', parts.options.get(option) ?? [], limit));
  return [...shown, ...reading(parts, body)].sort((a, b) => a.start - b.start);
}

/** Splits a directive into its argument, its options and its content, which starts after the first blank line. */
export function partsOf(lines: Line[]): Parts {
  const start = lines[0]!.text === '' ? 1 : 0;
  const end = endOfFilled(lines, start);
  const argument: Line[] = [];
  const options = new Map<string, Line[]>();
  let current = argument;
  for (const line of lines.slice(start, end)) {
    const marker = line.indent === lines[0]!.indent ? fieldMarkerOf(line.text) : undefined;
    if (marker) options.set(marker.slice(1, -1).toLowerCase(), (current = []));
    current.push(marker ? after(line, marker.length) : line);
  }
  return { argument, options, content: lines.slice(end) };
}

function withoutFirstWord([first, ...rest]: Line[]): Line[] {
  return first ? [after(first, first.text.search(/\s|$/)), ...rest] : [];
}

/** The title in a `toctree` entry such as `Title <page>`. A page's name alone is not prose. */
function titleOfEntry(entry: Line): Element[] {
  const open = entry.text.endsWith('>') ? entry.text.indexOf('<') : -1;
  return open > 0 ? [leaf('field', [upTo(entry, open)], 'words-only')] : [];
}

/** The entries of a glossary. Each line at the margin is a comment, or a term that `:term:` can refer to. */
function glossaryEntries(lines: Line[], body: BodyReader): Element[] {
  const margin = marginOf(lines);
  const elements: Element[] = [];
  for (let index = 0; index < lines.length;) {
    const line = lines[index++]!;
    if (line.text === '') continue;
    const definition = lines.slice(index, (index = endOfIndented(lines, index, margin + 1)));
    if (line.text.startsWith('.. ')) elements.push(leaf('comment', [line, ...definition]));
    else {
      const term = leaves('term', [upTo(line, line.text.search(/ : |$/))], 'read-only');
      const last = definition.at(-1) ?? line;
      elements.push(
        branch('group', line, last, [...term, branch('group', definition[0] ?? last, last, body(definition))]),
      );
    }
  }
  return elements;
}
