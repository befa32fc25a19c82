import type { GraphFile } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { NO_NEIGHBOURS } from '../../core/glossary/graph-file';
import { fetchText } from '../../host/http';
import { RemoteGlossary } from './remote-glossary';

export interface Download {
  /** Settles once `file` or `failure` is set, and `onEnded` has been called. */
  ended: Promise<void>;
  file?: GraphFile;
  failure?: string;
}

/** The thesauri and the glossaries that are read from a URL. */
export class Downloads {
  readonly #byUrl = new Map<string, Download>();
  readonly #glossaries = new Map<string, RemoteGlossary>();

  /** With `offline`, no server is asked, and only the cached glossaries are available. */
  constructor(
    private readonly onEnded: () => void,
    private readonly offline = false,
  ) {}

  glossaryAt(url: URL): RemoteGlossary {
    const glossary = this.#glossaries.get(url.href) ?? new RemoteGlossary(url);
    this.#glossaries.set(url.href, glossary);
    if (!this.offline) glossary.refresh(this.onEnded);
    return glossary;
  }

  /** Settles once the glossaries that are being fetched have come or failed; with `onlyNew`, those with no kept copy. */
  async glossariesEnded(onlyNew: boolean): Promise<void> {
    for (const { asking, hasCopy } of this.#glossaries.values()) if (!onlyNew || !hasCopy) await asking;
  }

  /** A thesaurus is fetched once. */
  thesaurusAt(url: string): Download | undefined {
    if (this.offline) return undefined;
    const known = this.#byUrl.get(url);
    if (known) return known;
    const download: Download = {
      ended: fetchText(url, { headers: { accept: 'application/json' } })
        .then(({ status, text }) => {
          if (status !== 200) throw new Error(`got the reply ${status}`);
          download.file = glossaryFormatOf(url, 'thesaurus')!.read(text, undefined, 'thesaurus', NO_NEIGHBOURS);
        })
        .catch((error: Error) => void (download.failure = error.message.replace(/\.$/, '')))
        .then(this.onEnded),
    };
    this.#byUrl.set(url, download);
    return download;
  }
}
