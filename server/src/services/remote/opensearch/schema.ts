/** What a shared index holds. `index push` writes it, and the OpenSearch source reads it. */
import { createHash } from 'node:crypto';
import { baseLanguageOf } from '../../../core/language/codes';
import type { Language } from '../../../core/language/language';
import { MODELS } from '../../../core/search/bm25';
import { fieldsOf, isGenerated, isPage, isTestCode, titleOf } from '../../../core/search/fields';
import { languageReader, type LanguageReader } from '../../../core/search/file-languages';
import type { Translation } from '../../../core/search/translations';
import { GRAM_LENGTH, namesOfRepo, searchedPathOf } from './filters';
import { namesOfPage } from './named';
import { passagesOf } from './passages';
import { INDEX_VERSION } from './version';
import { HOLE, inPath, isStem, scanWords, slotsOf, WORDS_ANALYSIS, written, type Run } from './words';
import { shorten } from '../replies';

export interface SharedFile {
  repo: string;
  /** Below the repository's root, with forward slashes. */
  path: string;
  text: string;
  /** The file's page on the web, where the repository has a known host. */
  url?: string;
  /** Lets a later push see whether the file has changed. */
  hash: string;
  /** Set if its path names its language. */
  translation?: Translation;
}

/** This many passages from the start of a file come with every hit. OpenSearch picks the best of the rest. */
const OPENING_PASSAGES = 6;
/** Typical field lengths in words, used since a push cannot know the averages of the whole index. */
const USUAL_LENGTHS = { title: 2, path: 5, text: 1000 };
const MOST_COMPENSATION = 4;

let languageOfFile: LanguageReader | undefined;

/**
 * The body of the request that creates an index. Shards and replicas are left to OpenSearch's templates.
 * What is only searched is not stored, so a document can be replaced but not updated in part.
 */
export function indexDefinition(): object {
  const { k1, fields } = MODELS.bm25f;
  const keyword = { type: 'keyword' };
  const filtered = { ...keyword, doc_values: false };
  const stored = { type: 'object', enabled: false };
  const { tokenizer, filter, analyzer } = WORDS_ANALYSIS;
  const analysis = {
    tokenizer: { ...tokenizer, grams: { type: 'ngram', min_gram: GRAM_LENGTH, max_gram: GRAM_LENGTH } },
    filter,
    analyzer: { ...analyzer, grams: { tokenizer: 'grams' } },
  };
  return {
    settings: {
      codec: 'best_compression',
      analysis,
      similarity: { words: { type: 'BM25', k1, b: fields.text!.b } },
    },
    mappings: {
      _meta: { lens: { version: INDEX_VERSION } },
      _source: { excludes: ['words', 'path_grams', 'repo_names', 'named'] },
      dynamic: 'strict',
      properties: {
        ...{ repo: keyword, path: keyword, hash: keyword, url: { ...filtered, index: false } },
        ...{ page: keyword, translation: keyword },
        ...{ language: keyword, kind: filtered, repo_names: filtered, named: filtered },
        path_grams: { type: 'text', analyzer: 'grams', norms: false },
        words: { type: 'text', analyzer: 'words', similarity: 'words' },
        ...{ title: stored, opening: stored, rest: stored },
      },
    },
  };
}

export function documentOf({ text, translation, ...file }: SharedFile): object {
  const { repo, path } = file;
  const language = (languageOfFile ??= languageReader())(`/${path}`, text);
  const passages = passagesOf(text);
  return {
    ...file,
    title: shorten(titleOf(path, text)),
    page: keyOf(repo, translation?.page ?? path),
    translation: translation && baseLanguageOf(translation.language),
    language: language.code,
    kind: isGenerated(path) ? 'generated' : isTestCode(path) ? 'test' : undefined,
    repo_names: namesOfRepo(repo),
    path_grams: searchedPathOf(path),
    ...wordsOf(path, text, language),
    opening: passages.slice(0, OPENING_PASSAGES),
    rest: passages.slice(OPENING_PASSAGES),
  };
}

/**
 * A file's id. It is a hash since an id has at most 512 bytes, and includes the repository so that a push cannot
 * overwrite another's files.
 */
export function keyOf(repo: string, path: string): string {
  return createHash('sha256').update(`${repo}\0${path}`).digest('base64url').slice(0, 27);
}

/**
 * The searchable words of a file. OpenSearch 2 has no BM25F, so we approximate it with one field that repeats the stems
 * of the title, path and headings according to their weights.
 */
function wordsOf(name: string, source: string, language: Language): { words: string[]; named: string[] } {
  const { title, path, headings, text } = fieldsOf(name, source);
  const { fields } = MODELS.bm25f;
  const scanned = (part: string): string[] => {
    const tokens: string[] = [];
    scanWords(part, language, (token) => tokens.push(token));
    return tokens;
  };
  const runOf = (part: string): Run => slotsOf(scanned(part).join(' '));
  const [ofTitle, ofPath, ofHeadings, ofText] = [runOf(title), runOf(path), runOf(headings), scanned(text)];
  // BM25 lowers the whole field for a long text, but BM25F would not lower the title or headings. Repeat them more to
  // compensate.
  const { b } = fields.text!;
  const compensation = Math.min(MOST_COMPENSATION, 1 - b + (b * ofText.length) / USUAL_LENGTHS.text);
  const repeated = (run: Run, times: number): string => {
    const stems = written(run.map((slot) => slot.filter(isStem)));
    return run.length > 0
      ? Array<string>(Math.ceil(times * compensation))
          .fill(stems)
          .join(` ${HOLE} `)
      : '';
  };
  const words = [
    repeated(ofTitle, (fields.title!.weight * USUAL_LENGTHS.title) / ofTitle.length),
    repeated(ofPath, (fields.path!.weight * USUAL_LENGTHS.path) / ofPath.length),
    repeated(ofHeadings, fields.headings!.weight),
    written(ofPath.map((slot) => slot.filter((key) => !isStem(key)).map(inPath))),
    ofText.join(' '),
  ];
  return { words, named: isPage(name) ? namesOfPage(ofTitle, [...ofPath, ...ofHeadings]) : [] };
}
