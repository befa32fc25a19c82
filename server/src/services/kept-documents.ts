import type { Analysis } from '../core/match/analysis';
import { compareText } from '../core/text/fold';
import type { View } from '../project/view';
import { forEachDocument } from './documents';

/** For work that looks at a sample of a project's documents, and then at all of them. Each is skimmed once. */
export class KeptDocuments {
  readonly #kept = new Map<string, Analysis>();

  /** `paths` are in order. */
  constructor(
    private readonly view: View,
    readonly paths: string[],
  ) {}

  static async ofProject(view: View, signal: AbortSignal): Promise<KeptDocuments> {
    const paths: string[] = [];
    await forEachDocument(view, signal, ({ path }) => paths.push(path));
    return new KeptDocuments(view, paths.sort(compareText));
  }

  /** Keeps it for `take`. */
  peek(path: string): Analysis | undefined {
    const analysis = this.take(path);
    if (analysis) this.#kept.set(path, analysis);
    return analysis;
  }

  /** Undefined for a file that is binary, huge or gone. */
  take(path: string): Analysis | undefined {
    const kept = this.#kept.get(path);
    if (this.#kept.delete(path)) return kept;
    let text: string;
    try {
      text = this.view.files.read(path);
    } catch {
      return undefined;
    }
    return this.view.analyse({ text, path, skims: true });
  }
}
