/** Terraphim's JSON reply to a search, with more fields. */
import { InvalidArgumentError } from 'commander';
import type { WideOutcome, WideResult } from '../../services/search/everywhere';
import { meta } from '../support/envelope';
import { commaList } from '../support/globals';
import { shownPath } from '../support/paths';
import { linkedPreview, urlOf } from './results';

export interface JsonLimits {
  fields?: string[];
  maxContentLength?: number;
  maxTokens?: number;
  robot?: boolean;
}

const MINIMAL = ['rank', 'id', 'title', 'url', 'score'];
const SUMMARY = [...MINIMAL, 'preview', 'preview_truncated'];
const FULL = [...SUMMARY, 'line', 'source', 'concepts', 'why', 'translations'];
const FIELD_SETS = new Map(Object.entries({ minimal: MINIMAL, summary: SUMMARY, full: FULL }));
const ROBOT_LIMITS = { maxTokens: 8000, maxContentLength: 2000 };
const CHARACTERS_PER_TOKEN = 4;

export function fieldList(value: string): string[] {
  const fields = FIELD_SETS.get(value) ?? (value.startsWith('custom:') ? commaList(value.slice('custom:'.length)) : []);
  if (fields.length > 0 && fields.every((field) => FULL.includes(field))) return fields;
  throw new InvalidArgumentError(`Give full, summary, minimal, or custom: and some of ${FULL.join(',')}.`);
}

export function searchJson(query: string, outcome: WideOutcome, given: JsonLimits): unknown {
  const { fields = FULL, maxTokens = Infinity, maxContentLength } = { ...(given.robot && ROBOT_LIMITS), ...given };
  let room = maxTokens * CHARACTERS_PER_TOKEN;
  const results = outcome.files
    .map((file, index) => ({ rank: index + 1, ...resultOf(file, outcome, maxContentLength) }))
    .map((result) => Object.fromEntries(Object.entries(result).filter(([field]) => fields.includes(field))))
    .filter((result) => (room -= JSON.stringify(result).length) >= 0);
  const terms = outcome.terms.length > 0 ? outcome.terms : undefined;
  return {
    success: true,
    meta: { ...meta(), query, role: outcome.role.name },
    data: {
      results,
      total_matches: results.length,
      concepts_matched: terms,
      thesaurus_matched: terms,
      wildcard_fallback: !terms,
      concepts: outcome.concepts,
      more: outcome.more || results.length < outcome.files.length,
      did_you_mean: outcome.didYouMean?.trim(),
      notices: outcome.notices,
    },
  };
}

function resultOf(file: WideResult, outcome: WideOutcome, longest = Infinity): Record<string, unknown> {
  const preview = [...file.snippets.map((snippet) => linkedPreview(snippet, file.path, outcome)).join('\n')];
  return {
    id: file.id,
    title: file.title,
    url: urlOf(file),
    score: Number(file.score.toFixed(4)),
    preview: preview.slice(0, longest).join(''),
    preview_truncated: preview.length > longest || undefined,
    line: file.snippets[0] && file.snippets[0].range.start.line + 1,
    source: file.service,
    concepts: file.concepts,
    why: file.why,
    translations: file.translations?.map(({ language, path }) => ({ language, url: shownPath(path) })),
  };
}
