import { LRUCache } from 'lru-cache';
import { FIELDS, type Field } from './fields';
import type { Phrase, SearchIndex } from './search-index';

/** One of the BM25 family. `b` is how much a field's length counts against it, up to `longest` times the average. */
export interface Model {
  k1: number;
  /** What any occurrence is worth, however long the file. */
  delta: number;
  fields: Partial<Record<Field, { weight: number; b: number; longest?: number }>>;
  /** Whether words that are adjacent in the query score more if they are adjacent in a file. */
  adjacency: boolean;
}

const BM25: Model = { k1: 1.2, delta: 0, fields: { text: { weight: 1, b: 0.75 } }, adjacency: false };

const BM25F: Model = {
  k1: 5,
  delta: 0,
  fields: {
    title: { weight: 32, b: 1 },
    path: { weight: 16, b: 1 },
    // In a long reference page, each heading still names a whole section.
    headings: { weight: 4, b: 0.5, longest: 1 },
    text: { weight: 1, b: 0.3 },
  },
  adjacency: true,
};

/** The text's weight is just enough to list the files whose title does not match, after all the others. */
const TITLE_FIRST: Model = {
  ...BM25,
  fields: { title: { weight: 1, b: 0.75 }, path: { weight: 0.25, b: 0.75 }, text: { weight: 0.0001, b: 0.75 } },
};

export const MODELS = {
  'terraphim-graph': BM25F,
  bm25f: BM25F,
  bm25: BM25,
  bm25plus: { ...BM25, delta: 1 },
  'title-scorer': TITLE_FIRST,
} satisfies Record<string, Model>;

/** How strongly each file holds a word or phrase. A score is `idf` times a strength. */
export interface Evidence {
  idf: number;
  files: Int32Array;
  strengths: Float64Array;
  /** For each file, a bit for each field that has the phrase. */
  fields: Uint8Array;
}

/** The cache's size, in files listed. Each takes about 13 bytes. */
const KEPT_EVIDENCE = 500_000;

const weighed = new WeakMap<SearchIndex, { revision: number; model: Model; byPhrase: LRUCache<string, Evidence> }[]>();

/** The evidence for a phrase. It is cached, since most of a query's words are repeated with each typed letter. */
export function weigh(index: SearchIndex, phrase: Phrase, model: Model): Evidence {
  const byPhrase = keptEvidence(index, model);
  const key = JSON.stringify(phrase);
  let evidence = byPhrase.get(key);
  if (!evidence) byPhrase.set(key, (evidence = weighAnew(index, phrase, model)));
  // A new object, since callers distinguish two readings by identity, even if both find the same words.
  return { ...evidence };
}

function keptEvidence(index: SearchIndex, model: Model): LRUCache<string, Evidence> {
  const { revision } = index;
  const current = weighed.get(index)?.filter((kept) => kept.revision === revision) ?? [];
  const known = current.find((kept) => kept.model === model);
  if (known) return known.byPhrase;
  const sizeCalculation = ({ strengths }: Evidence, key: string): number => strengths.length + key.length + 50;
  const byPhrase = new LRUCache<string, Evidence>({ maxSize: KEPT_EVIDENCE, sizeCalculation });
  weighed.set(index, [...current, { revision, model, byPhrase }]);
  return byPhrase;
}

function weighAnew(index: SearchIndex, phrase: Phrase, model: Model): Evidence {
  const { files, counts } = index.find(phrase);
  const { lengths, size } = index;
  const strengths = new Float64Array(files.length);
  const fields = new Uint8Array(files.length);
  FIELDS.forEach((name, field) => {
    const { weight, b, longest = Infinity } = model.fields[name] ?? { weight: 0, b: 0 };
    const perWord = (b * size) / index.totalLengths[field]!;
    for (let at = 0; weight && at < files.length; at++) {
      const count = counts[at * FIELDS.length + field]!;
      if (!count) continue;
      const penalty = Math.min(b * longest, perWord * lengths[files[at]! * FIELDS.length + field]!);
      strengths[at]! += (weight * count) / (1 - b + penalty);
      fields[at]! |= 1 << field;
    }
  });
  let kept = 0;
  for (let at = 0; at < files.length; at++) {
    const frequency = strengths[at]!;
    if (!frequency) continue;
    files[kept] = files[at]!;
    fields[kept] = fields[at]!;
    strengths[kept++] = (frequency * (model.k1 + 1)) / (frequency + model.k1) + model.delta;
  }
  return { idf: idfOf(kept, size), files: files.subarray(0, kept), strengths, fields };
}

export function idfOf(holders: number, size: number): number {
  return Math.log(1 + (size - holders + 0.5) / (holders + 0.5));
}

/** Mixes two readings. `wider` includes all of `exact`, and its extra matches are weighted by `share`. */
export function blend(exact: Evidence, wider: Evidence, share: number, fileCount: number): Evidence {
  const own = new Float64Array(fileCount);
  addScores(own, exact, 1 - share);
  const strengths = new Float64Array(wider.files.length);
  for (let at = 0; at < strengths.length; at++) strengths[at] = share * wider.strengths[at]! + own[wider.files[at]!]!;
  return { ...wider, strengths };
}

/** The evidence for only the files that `keeps` accepts. */
export function restricted(evidence: Evidence, keeps: (file: number) => boolean): Evidence {
  const kept = [...evidence.files.keys()].filter((at) => keeps(evidence.files[at]!));
  return {
    idf: evidence.idf,
    files: Int32Array.from(kept, (at) => evidence.files[at]!),
    strengths: Float64Array.from(kept, (at) => evidence.strengths[at]!),
    fields: Uint8Array.from(kept, (at) => evidence.fields[at]!),
  };
}

/** Adds `weight` times each file's strength to its score. */
export function addScores(scores: Float64Array, { files, strengths }: Evidence, weight: number): void {
  for (let at = 0; at < files.length; at++) scores[files[at]!]! += weight * strengths[at]!;
}

/** Raises each file's score to `weight` times its strength. */
export function raiseScores(scores: Float64Array, { files, strengths }: Evidence, weight: number): void {
  for (let at = 0; at < files.length; at++) scores[files[at]!] = Math.max(scores[files[at]!]!, weight * strengths[at]!);
}

/** The fields of a file that have the phrase. */
export function fieldsHolding(evidence: Evidence, file: number): Field[] {
  const bits = evidence.fields[evidence.files.indexOf(file)] ?? 0;
  return FIELDS.filter((_, field) => bits & (1 << field));
}
