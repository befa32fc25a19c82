import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DocumentFormat } from '../../core/documents/formats/format';
import { documentFormatOf } from '../../core/documents/formats/index';
import { globMatcher } from '../../core/text/globs';
import { LineIndex, previewOf } from '../../core/text/lines';
import { redactSecrets, secretsIn } from '../../core/text/secrets';
import { spanAt, type Span } from '../../core/text/span';
import { INLINE_TESTS, isTestFile } from '../../core/text/test-files';
import { readTextFile } from '../../host/disk';
import type { Judge } from '../judge/judge';
import { looksGenerated } from '../judge/left-out';
import type { JudgingRole } from '../judge/roles';
import type { Place, TermSet } from '../judge/schema';
import { termSetMatcher } from '../judge/term-sets';
import type { Checkout } from '../scratch';
import type { Occurrence, WordReading } from './snapshot';
import { graphFigures } from './term-graph';

const TODO = /\b(?:TODO|FIXME|XXX|HACK)\b/g;

/** Counts lines, TODOs and each role's terms in the project's own code and prose. */
export async function readWords(checkout: Checkout, judge: Judge, signal: AbortSignal): Promise<WordReading> {
  const isLeftOut = globMatcher(judge.leftOut);
  const secrets = secretsIn(process.env);
  const tallies = judge.roles.map((role) => new RoleTally(role));
  const words: WordReading = { lines: 0, read: [], todos: [], roles: {}, queries: {} };
  for (const path of checkout.files) {
    const format = documentFormatOf(path);
    if (!format || isLeftOut(path) || isTestFile(path)) continue;
    await nextTurn();
    signal.throwIfAborted();
    const text = ownText(`${checkout.folder}/${path}`);
    if (text === undefined) continue;
    words.read.push(path);
    const file = new SourceFile(path, text, format, secrets);
    words.lines += text.match(/\S.*/g)?.length ?? 0;
    for (const { 0: word, index: start } of text.matchAll(TODO))
      if (/comments|prose/.test(file.placeAt(start)))
        words.todos.push(file.finding(word, { start, end: start + word.length }));
    for (const tally of tallies) tally.add(file);
  }
  for (const tally of tallies) tally.writeTo(words);
  return words;
}

function ownText(file: string): string | undefined {
  try {
    const text = readTextFile(file);
    return looksGenerated(text) ? undefined : text.replace(INLINE_TESTS, (tests) => tests.replace(/.+/g, ''));
  } catch {
    return undefined;
  }
}

class SourceFile {
  #places: (Span & { place: Place })[] | undefined;
  #lines: LineIndex | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    private readonly format: DocumentFormat,
    private readonly secrets: string[],
  ) {}

  placeAt(offset: number): Place {
    if (!this.format.code) return 'prose';
    this.#places ??= this.format.code.commentsAndStrings(this.text).map(({ start, end, isComment }) => ({
      start,
      end: end - 1,
      place: isComment ? 'comments' : 'strings',
    }));
    return spanAt(this.#places, offset)?.place ?? 'code';
  }

  finding(rule: string, span: Span): Occurrence {
    const line = (this.#lines ??= new LineIndex(this.text)).positionAt(span.start).line + 1;
    return { path: this.path, line, rule, text: redactSecrets(previewOf(this.text, span), this.secrets) };
  }
}

/** Whether the match is only the end of another name: neither `literal_eval(` nor `model.eval(` is `eval(`. */
function isAnotherName(term: string, before: string | undefined): boolean {
  return (before === '_' && /^\w/.test(term)) || (before === '.' && /^\w+\($/.test(term));
}

class RoleTally {
  readonly #find: ReturnType<typeof termSetMatcher>;
  readonly #appliesTo: Map<TermSet, (path: string) => boolean>;
  readonly #matches: { set: TermSet; finding: Occurrence }[] = [];
  readonly #termsByFile: Set<string>[] = [];

  constructor(private readonly role: JudgingRole) {
    this.#find = termSetMatcher(role.termSets, (set) => set.terms);
    this.#appliesTo = new Map(role.termSets.map((set) => [set, globMatcher(set.files.length ? set.files : ['*'])]));
  }

  add(file: SourceFile): void {
    const matches = this.#find(file.text).filter(
      ({ set, start, term }) =>
        !isAnotherName(term, file.text[start - 1]) &&
        (set.in.length === 0 || set.in.includes(file.placeAt(start))) &&
        this.#appliesTo.get(set)!(file.path),
    );
    for (const match of matches) this.#matches.push({ set: match.set, finding: file.finding(match.term, match) });
    this.#termsByFile.push(new Set(matches.map(({ term }) => term)));
  }

  writeTo({ roles, queries }: WordReading): void {
    roles[this.role.id] = { matches: this.#matches.length, ...graphFigures(this.#termsByFile) };
    for (const { id, termSets } of this.role.queries) {
      const matches = this.#matches.filter(({ set }) => termSets.includes(set.name));
      // Add whole thousandths, so that floating-point rounding cannot make the sum depend on the files' order.
      const weighted = matches.reduce((sum, { set }) => sum + Math.round(1000 * set.confidence), 0) / 1000;
      queries[id] = { weighted, findings: matches.map(({ finding }) => finding) };
    }
  }
}
