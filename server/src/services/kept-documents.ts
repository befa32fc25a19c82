import type { Analysis } from '../core/match/analysis';
import type { View } from '../project/view';

/** A parsed document takes about ten times its text in memory. */
const MOST_CHARACTERS = 16_000_000;

/** For work that goes through a project twice. It keeps the first documents that fit, and reads the others again. */
export class KeptDocuments {
  readonly #kept = new Map<string, Analysis>();
  #characters = 0;

  constructor(private readonly view: View) {}

  /** `analysis` must be of the whole text, with its names. */
  keep(analysis: Analysis): void {
    if (this.#characters + analysis.text.length > MOST_CHARACTERS) return;
    this.#characters += analysis.text.length;
    this.#kept.set(analysis.path!, analysis);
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
    this.keep(analysis);
    return analysis;
  }
}
