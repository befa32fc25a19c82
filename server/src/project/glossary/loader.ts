/** The one glossary loader. It parses files and builds no matcher, so the hook can afford it before each command. */
import type { GraphFile } from '../../core/glossary/formats/format';
import { basesOf } from '../../core/text/scope';
import { displayPath, isInside, isUrl } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import type { ProjectConfig } from '../config/project-config';
import { Confinement } from '../confinement';
import type { ListedSource, Role } from '../role';
import type { Downloads } from './downloads';
import { placedFile } from './placed-file';
import { readRewriteRules, type LoadedRules } from './rewrite-rules';
import { placingsOf, SourceReader, type ReaderOptions } from './source-reader';

const MOST_TERMS = 1_000_000;
const BAD_URL = 'An address in lens.glossaries is not a URL. Correct it, or take it out.';

export interface LoaderOptions extends ReaderOptions {
  /** Without it, nothing uses the network, and sources at a URL are skipped. */
  downloads?: Downloads;
}

export interface LoadedGlossary {
  /** A file that has not changed is the same object as in the last load. */
  files: GraphFile[];
  problems: Problem[];
  rewriting: LoadedRules;
  /** Settles when the thesaurus URL has answered, and it is time to load again. */
  download?: Promise<void>;
}

export class GlossaryLoader {
  readonly #reader: SourceReader;

  constructor(private readonly options: LoaderOptions) {
    this.#reader = new SourceReader(options);
  }

  /** Call this before all roles are reloaded, so that files which no role reads any more are forgotten. */
  nextRound(): void {
    this.#reader.nextRound();
  }

  load({ root, trusted }: ProjectConfig, role: Role): LoadedGlossary {
    const confinement = new Confinement(root, trusted, this.options.files);
    const problems: Problem[] = [];
    const read = this.#reader.read(role.graphSources, { confinement, problems });
    read.push(...this.#downloaded(role.graphSources.listed, root, problems));
    problems.push(...emptyScopes(role.graphSources.listed, root, this.options));

    const { thesaurus = '' } = role.graphSources;
    const download = isUrl(thesaurus) ? this.options.downloads?.thesaurusAt(thesaurus) : undefined;
    if (download?.file) read.push(download.file);
    if (download?.failure) {
      const host = URL.parse(thesaurus)?.host ?? 'automata_path';
      problems.push({ message: `The thesaurus at ${host} did not load: ${download.failure}.`, losesGlossary: true });
    }

    const files = withinLimit(read, root, problems);
    const rewriting = readRewriteRules(role, files, { reader: this.#reader, confinement, files: this.options.files });
    return { files, problems, rewriting, download: download?.ended };
  }

  #downloaded(listed: ListedSource[], root: string, problems: Problem[]): GraphFile[] {
    const { downloads } = this.options;
    const read: GraphFile[] = [];
    for (const address of downloads ? new Set(listed.map(({ path }) => path).filter(isUrl)) : []) {
      const url = URL.parse(address);
      const glossary = url && downloads!.glossaryAt(url);
      problems.push(...(glossary?.problems ?? [{ message: BAD_URL, losesGlossary: true }]));
      for (const placing of placingsOf(listed.filter(({ path }) => path === address))) {
        const file = glossary?.read(placing.language);
        if (!glossary || !file) continue;
        read.push(placedFile(file, { ...placing, root, origin: glossary.name }));
        for (const { cause, line } of file.faults ?? []) {
          const message = `${glossary.name}${line === undefined ? '' : `:${line + 1}`} ${cause}.`;
          problems.push({ message, losesGlossary: file.concepts.length === 0 && !file.wordLists?.length });
        }
      }
    }
    return read;
  }
}

/** Reports the scopes that match no file. A typo in one would otherwise turn its glossary off silently. */
function emptyScopes(listed: ListedSource[], root: string, { files, watcher }: ReaderOptions): Problem[] {
  const scopes = new Map(listed.flatMap(({ scope }) => (scope ? [[scope.name, basesOf(scope)]] : [])));
  return [...scopes].flatMap(([name, bases]) => {
    if (bases.length === 0 || bases.some((base) => isInside(root, base) && files.info(base))) return [];
    for (const base of bases) watcher?.watchPath(base);
    const message = `The scope “${name}” in lens.glossaries matches no file. Write it from the project's root.`;
    return [{ message, isAdvice: true }];
  });
}

function withinLimit(files: GraphFile[], root: string, problems: Problem[]): GraphFile[] {
  let terms = 0;
  for (const [index, { path, concepts }] of files.entries()) {
    for (const concept of concepts)
      terms += 1 + concept.trueSynonyms.length + concept.topicTerms.length + concept.avoided.length;
    if (terms <= MOST_TERMS) continue;
    const message = `${displayPath(root, path)} and the files after it are left out: a graph may have 1,000,000 terms.`;
    problems.push({ path, message });
    return files.slice(0, index);
  }
  return files;
}
