import { LRUCache } from 'lru-cache';
import type { WideResult } from '../services/search/everywhere';

const MOST_DOCUMENTS = 2000;

export interface FoundDocument extends WideResult {
  uri: string;
}

/** What searches have found. No other file is a resource, so what the ignore rules hide stays hidden. */
export class FoundDocuments {
  readonly #byUri = new LRUCache<string, FoundDocument>({ max: MOST_DOCUMENTS });

  add(result: WideResult): FoundDocument {
    const base = `terraphim://${encodeURIComponent(result.id)}`;
    let uri = base;
    // Terraphim's ids are the same for a/b.md and a-b.md.
    for (let twin = 2; (this.#byUri.peek(uri)?.path ?? result.path) !== result.path; twin++) uri = `${base}-${twin}`;
    const found = { ...result, uri };
    this.#byUri.set(uri, found);
    return found;
  }

  get(uri: string): FoundDocument | undefined {
    return this.#byUri.peek(uri);
  }

  /** The latest first. */
  all(): FoundDocument[] {
    return [...this.#byUri.values()];
  }
}
