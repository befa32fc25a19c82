/** What a shared index holds. `index push` writes it, and the OpenSearch source reads it. */
import { fieldsOf } from '../../core/search/fields';

/** Kept in the index's `_meta`. */
export const INDEX_VERSION = 1;

export interface SharedFile {
  repo: string;
  /** Below the repository's root, with forward slashes. */
  path: string;
  text: string;
  /** The file's page on the web, where the repository has a known host. */
  url?: string;
  /** Tells a later push whether the file has changed. */
  hash: string;
}

/** The body of the request that creates an index. Shards and replicas are left to OpenSearch's templates. */
export function indexDefinition(): object {
  const keyword = { type: 'keyword' };
  const text = { type: 'text' };
  return {
    mappings: {
      _meta: { lens: { version: INDEX_VERSION } },
      dynamic: 'strict',
      properties: { repo: keyword, path: keyword, hash: keyword, url: { ...keyword, index: false }, title: text, text },
    },
  };
}

export function documentOf(file: SharedFile): object {
  return { ...file, title: fieldsOf(file.path, file.text).title };
}
