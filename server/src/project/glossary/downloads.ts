import type { GraphFile } from '../../core/glossary/formats/format';
import { glossaryFormatOf } from '../../core/glossary/formats/index';
import { NO_NEIGHBOURS } from '../../core/glossary/graph-file';
import { fetchText } from '../../host/http';

export interface Download {
  /** Settles once `file` or `failure` is set, and `onEnded` has been called. */
  ended: Promise<void>;
  file?: GraphFile;
  failure?: string;
}

/** The thesauri that lie at a URL. Each is fetched once. */
export class Downloads {
  readonly #byUrl = new Map<string, Download>();

  constructor(private readonly onEnded: () => void) {}

  of(url: string): Download {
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
