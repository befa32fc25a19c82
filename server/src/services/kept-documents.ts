import type { Analysis } from '../core/match/analysis';
import { compareText } from '../core/text/fold';
import type { View } from '../project/view';
import { forEachDocument } from './documents';
import { wholeAnalysis } from './whole-analysis';

/** A parsed document takes about ten times its text in memory. */
const MOST_CHARACTERS = 16_000_000;

/** For work that goes through a project twice. It keeps the first documents that fit, and reads the others again. */
export class KeptDocuments {
  /** In order. */
  readonly paths: string[] = [];
  readonly #kept = new Map<string, Analysis>();
  #characters = 0;

  constructor(private readonly view: View) {}

  /** None is read yet. */
  static async ofProject(view: View, signal: AbortSignal): Promise<KeptDocuments> {
    const documents = new KeptDocuments(view);
    await forEachDocument(view, signal, ({ path }) => documents.paths.push(path));
    documents.paths.sort(compareText);
    return documents;
  }

  /** For one that was read for other work, in order of path. */
  add(analysis: Analysis): void {
    this.paths.push(analysis.path!);
    this.#keep(wholeAnalysis(this.view, analysis));
  }

  /** Undefined for a file that is binary, huge or gone. */
  at(path: string): Analysis | undefined {
    const kept = this.#kept.get(path);
    if (kept) return kept;
    let text: string;
    try {
      text = this.view.files.read(path);
    } catch {
      return undefined;
    }
    const analysis = this.view.analyse({ text, path });
    this.#keep(analysis);
    return analysis;
  }

  #keep(analysis: Analysis): void {
    if (this.#characters + analysis.text.length > MOST_CHARACTERS) return;
    this.#characters += analysis.text.length;
    this.#kept.set(analysis.path!, analysis);
  }
}
