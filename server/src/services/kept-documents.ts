import type { Analysis } from '../core/match/analysis';
import { compareText } from '../core/text/fold';
import type { View } from '../project/view';
import { forEachDocument, textOf } from './documents';

interface Skimmed {
  stamp: string;
  analysis: Analysis;
}

/** For work that looks at a sample of a project's documents, and then at all of them. Each is skimmed once. */
export class KeptDocuments {
  readonly #kept = new Map<string, Skimmed>();

  /** `paths` must be sorted. */
  constructor(
    private readonly view: View,
    readonly paths: string[],
  ) {}

  static async ofProject(view: View, signal: AbortSignal): Promise<KeptDocuments> {
    const paths: string[] = [];
    await forEachDocument(view, signal, ({ path }) => paths.push(path));
    return new KeptDocuments(view, paths.sort(compareText));
  }

  /** A file's analysis, which is kept for a later `take`. */
  peek(path: string): Analysis | undefined {
    const skimmed = this.#current(path);
    if (skimmed) this.#kept.set(path, skimmed);
    return skimmed?.analysis;
  }

  /** A file's analysis, which is then forgotten. Undefined for a file that is binary, huge or gone. */
  take(path: string): Analysis | undefined {
    const skimmed = this.#current(path);
    this.#kept.delete(path);
    return skimmed?.analysis;
  }

  #current(path: string): Skimmed | undefined {
    const [info, kept] = [this.view.files.info(path), this.#kept.get(path)];
    if (!info) return undefined;
    if (kept?.stamp === info.stamp) return kept;
    const text = textOf(this.view.files, path, info);
    if (text === undefined) return undefined;
    return { stamp: info.stamp, analysis: this.view.analyse({ text, path, skims: true }) };
  }
}
