import { splitIdentifier } from '../../match/identifiers';
import { overlapping, spansOf, subtract, type Span } from '../../text/span';
import { LONGEST_PHRASE, type Sighting, type SourceFile, type Tally } from './tally';

const TYPE_KEYWORD = String.raw`class|interface|struct|enum|trait|record|message|(?<!import\s+|[{,]\s*)type|TABLE`;
const VALUE_KEYWORD = 'function|def|fn|func|fun|const|let|var|val';
const IDENTIFIER = String.raw`[\p{L}_][\p{L}\p{M}\d_]*`;
/** A name, and the keyword before it if that declares it. */
const NAME = new RegExp(String.raw`(?:\b(?:(${TYPE_KEYWORD})|(${VALUE_KEYWORD}))[ \t]+)?(${IDENTIFIER})`, 'gu');
const TYPE = new RegExp(String.raw`\b(?:${TYPE_KEYWORD})[ \t]+(?:\w+::)*${IDENTIFIER}`, 'gu');
const LAST_NAME = /(?<=[ \t:])[^ \t:]+$/;
const LONGEST_NAME = 60;

type Use = Pick<Sighting, 'start' | 'times' | 'type' | 'declared'> & { isFunction: boolean };

/** Counts the words and phrases inside the names in code: `findCreditNotes` has "credit note". */
export function tallyNames(tally: Tally, file: SourceFile, code: readonly Span[]): void {
  const imports = tally.imports.readIn(file.text);
  const own = code.flatMap((span) => subtract(span, overlapping(imports, span)));
  for (const [name, { start, times, type, declared, isFunction }] of namesIn(file.text, own)) {
    const words = tally.reader.wordsOf(name);
    if (words.every(({ generic, filler }) => generic || filler)) continue;
    const parts = splitIdentifier(name);
    // A function's name starts with a verb, which is not part of the thing that it names.
    const subject = isFunction ? 1 : 0;
    const stemEnd = words.findLastIndex(({ role }) => !role);
    for (let from = 0; from < words.length; from++) {
      const startsName =
        from >= subject && words.slice(subject, from).every(({ generic, filler }) => generic || filler);
      for (let to = from; to < from + LONGEST_PHRASE && words[to]?.filler === false; to++) {
        const endsName = words[to + 1]?.filler !== false;
        tally.add(words.slice(from, to + 1), {
          file,
          start: start + parts[from]!.start,
          end: start + parts[to]!.end,
          times,
          type: type && from === 0 && to === words.length - 1,
          stem: type && from === 0 && to === stemEnd && to < words.length - 1,
          startsType: type && from === 0 && to < words.length - 1,
          endsType: type && from > 0 && to === words.length - 1,
          declared: declared && startsName && endsName,
        });
      }
    }
  }
}

/** The names that a keyword declares as types. */
export function typesDeclaredIn(text: string, code: readonly Span[]): Span[] {
  const declarations = code.flatMap(({ start, end }) => spansOf(text.slice(start, end), start, TYPE));
  return declarations.map(({ start, end }) => ({ start: start + text.slice(start, end).search(LAST_NAME), end }));
}

function namesIn(text: string, code: readonly Span[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const span of code) {
    const content = text.slice(span.start, span.end);
    NAME.lastIndex = 0;
    for (let found = NAME.exec(content); found; found = NAME.exec(content)) {
      const { 0: whole, 1: type, 2: value, 3: name = '', index } = found;
      if (name.length > LONGEST_NAME) continue;
      const start = span.start + index + whole.length - name.length;
      let use = uses.get(name);
      if (!use) uses.set(name, (use = { start, times: 0, type: false, declared: false, isFunction: false }));
      use.times++;
      if (use.declared || !(type ?? value)) continue;
      Object.assign(use, { start, type: !!type, declared: true, isFunction: /^(?:f|def)/.test(value ?? '') });
    }
  }
  return uses;
}
