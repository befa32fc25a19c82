import type { GraphFile } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { NO_NEIGHBOURS, parseGraphFile } from '../../core/glossary/graph-file';
import { whyUnreadable } from '../../host/files';
import { fetchBytes, isLoopback } from '../../host/http';
import { UserError, type Problem } from '../../host/user-error';
import { keepCopy, keptPathOf, readKeptCopy, type Copy } from './kept-copy';
import { servedEnding } from './served-ending';

/** A long-running process downloads it again at its first reload after this time. */
const FRESH_MS = 60 * 60_000;
const RETRY_MS = 60_000;

/** A glossary at a URL. Its cached copy is used until the server has answered. */
export class RemoteGlossary {
  /** The URL for messages, without the query and the credentials, which may be secret. */
  readonly name: string;
  /** Set while the server is being asked. It never rejects. */
  asking: Promise<void> | undefined;
  #copy: Copy | undefined;
  #failure: string | undefined;
  #notKept: string | undefined;
  #nextAsk = 0;
  /** The parsed file for each language. */
  readonly #parsed = new Map<string | undefined, GraphFile>();

  constructor(private readonly url: URL) {
    this.name = url.origin + url.pathname;
    this.#copy = readKeptCopy(url);
  }

  get hasCopy(): boolean {
    return this.#copy !== undefined;
  }

  /** Starts a download, unless there was one a short while ago. */
  refresh(onEnded: () => void): void {
    if (this.asking || Date.now() < this.#nextAsk) return;
    this.asking = this.#download()
      .then(
        () => (this.#failure = undefined),
        (error: Error) => (this.#failure = error.message),
      )
      .then(() => {
        this.#nextAsk = Date.now() + (this.#failure ? RETRY_MS : FRESH_MS);
        this.asking = undefined;
        onEnded();
      });
  }

  /** Undefined if there is nothing to read. */
  read(language: string | undefined): GraphFile | undefined {
    if (!this.#copy) return undefined;
    if (!this.#parsed.has(language)) this.#parsed.set(language, this.#parse(this.#copy, language));
    return this.#parsed.get(language);
  }

  get problems(): Problem[] {
    const start = `The glossary at ${this.name}`;
    if (this.#notKept) return [{ message: `${start} was not kept for use offline. ${this.#notKept}`, isAdvice: true }];
    if (!this.#failure) return [];
    if (!this.#copy) {
      const message = `${start} did not load, and no copy of it is kept. ${this.#failure}`;
      return [{ message, losesGlossary: true }];
    }
    const day = this.#copy.fetchedAt.slice(0, 10);
    return [{ message: `${start} did not load, so the copy kept on ${day} is used. ${this.#failure}`, isAdvice: true }];
  }

  async #download(): Promise<void> {
    const { url } = this;
    if (url.protocol !== 'https:' && !isLoopback(url)) throw new Error('Its address must start with https://.');
    const earlier = this.#copy;
    const conditions = {
      ...(earlier?.etag && { 'if-none-match': earlier.etag }),
      ...(earlier?.lastModified && { 'if-modified-since': earlier.lastModified }),
    };
    const { status, headers, bytes } = await fetchBytes(url.href, { headers: conditions });
    const fetchedAt = new Date().toISOString();
    if (earlier && status === 304) return this.#keep({ ...earlier, fetchedAt });
    if (status !== 200) throw new Error(`${url.host} gave the reply ${status}.`);
    // A page that asks the user to sign in must not take the place of a good copy.
    if (/^\s*<(?:!doctype html|html[\s>])/i.test(new TextDecoder().decode(bytes.subarray(0, 1024))))
      throw new Error(`${url.host} sent a web page. Use the address of the raw file.`);
    const ending = servedEnding(url, headers['content-type'], bytes);
    if (earlier?.ending !== ending || Buffer.compare(earlier.bytes, bytes) !== 0) this.#parsed.clear();
    this.#keep({ bytes, ending, fetchedAt, etag: headers.etag, lastModified: headers['last-modified'] });
  }

  #keep(copy: Copy): void {
    this.#copy = copy;
    try {
      keepCopy(this.url, copy);
      this.#notKept = undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#notKept = error.message;
    }
  }

  /** The concepts' sources point into the cached copy, so that Go to Definition has a file to open. */
  #parse({ bytes, ending }: Copy, language: string | undefined): GraphFile {
    const name = this.name + ending;
    const path = keptPathOf(this.url, ending);
    const text = (): string => new TextDecoder().decode(bytes);
    const neighbours = {
      ...NO_NEIGHBOURS,
      text: (other: string) => (other === name ? text() : NO_NEIGHBOURS.text(other)),
      bytes: (other: string) => (other === name ? bytes : NO_NEIGHBOURS.bytes(other)),
    };
    try {
      const given = glossaryFormatOf(name, 'glossary')?.isBinary ? '' : text();
      const file = parseGraphFile(name, given, 'glossary', neighbours, language);
      const concepts = file.concepts.map((concept) => ({
        ...concept,
        sources: this.#notKept ? [] : concept.sources.map((source) => ({ ...source, path })),
      }));
      return { ...file, path, concepts };
    } catch (error) {
      return { path, concepts: [], faults: [{ cause: whyUnreadable(error) }] };
    }
  }
}
