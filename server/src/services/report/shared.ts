/** Which repositories of the role's shared indexes still use each avoided term. */
import { counted, listed, withCommas } from '../../core/text/counted';
import { compareText } from '../../core/text/fold';
import { HttpFailure } from '../../host/http';
import type { Haystack } from '../../project/role';
import type { View } from '../../project/view';
import type { Omission } from '../omissions';
import { OPENSEARCH } from '../remote/opensearch/cluster';
import { countByRepository, MOST_REPOSITORIES, type RepositoryCounts } from '../remote/opensearch/repository-counts';
import { openIndex } from '../remote/opensearch/shared-index';
import type { TermUses } from '../remote/opensearch/term-uses';
import { RemoteFailure, shorten } from '../remote/replies';
import type { AvoidedRow } from './rows';
import { glossaryPathsOf, questionsFor } from './shared-terms';

interface Answers {
  counts: Map<TermUses, RepositoryCounts>;
  messages: string[];
}

const MOST_NAMED = 10;

/**
 * Adds `repositories` to each row that could be counted. A row with no use in this project is kept only if some
 * repository has one. A source that fails becomes an omission. Rejects once `signal` aborts.
 */
export async function withRepositories(
  { whole: view }: View,
  rows: AvoidedRow[],
  signal: AbortSignal,
): Promise<{ rows: AvoidedRow[]; omissions: Omission[] }> {
  const { role } = view;
  const sources = role.haystacks.filter(({ service }) => service === OPENSEARCH);
  const messages = role.notices.flatMap(({ haystack, message }) => (haystack === OPENSEARCH ? message : []));
  if (sources.length + messages.length === 0) {
    const advice = 'Add one to its haystacks, with the index that `terraphim-agent index push` fills.';
    messages.push(`No shared index was asked, as the role “${role.name}” has no ${OPENSEARCH} source. ${advice}`);
  } else if (rows.length === 0) messages.push('No shared index was asked, as there are no avoided terms.');

  const answered = new Map<AvoidedRow, AvoidedRow>();
  if (sources.length > 0 && rows.length > 0) {
    const questions = await questionsFor(view, rows, signal);
    const [terms, glossaries] = [[...questions.keys()], glossaryPathsOf(view)];
    const answers = await Promise.all(sources.map((source) => ask(source, terms, glossaries, signal)));
    signal.throwIfAborted();
    const cut: AvoidedRow[] = [];
    for (const [term, row] of questions) {
      const counts = answers.flatMap((answer) => answer.counts.get(term) ?? []);
      if (counts.length > 0) answered.set(row, { ...row, repositories: repositoriesIn(counts) });
      if (counts.some(({ isCut, files }) => isCut && files.size >= MOST_REPOSITORIES)) cut.push(row);
    }
    const asked = new Set(questions.values());
    const unasked = rows.filter((row) => !asked.has(row));
    messages.push(...answers.flatMap((answer) => answer.messages), ...limitsOf(unasked, cut));
  }
  return {
    rows: rows.map((row) => answered.get(row) ?? row).filter((row) => row.count > 0 || row.repositories?.length),
    omissions: Array.from(new Set(messages), (message) => ({ message })),
  };
}

async function ask(source: Haystack, terms: TermUses[], glossaries: string[], signal: AbortSignal): Promise<Answers> {
  const { counts, messages }: Answers = { counts: new Map(), messages: [] };
  const name = source.parameters.index?.trim();
  const index = name ? `The shared index “${shorten(name)}”` : 'The shared index';
  try {
    await countByRepository(await openIndex(source, signal, 'each'), terms, {
      glossaries,
      onCounts: (term, ofTerm) => counts.set(term, ofTerm),
      onGap: (message) => messages.push(`${index} may have more uses than are counted. ${message}`),
    });
  } catch (error) {
    if (!(error instanceof RemoteFailure || error instanceof HttpFailure)) throw error;
    const partly =
      counts.size < terms.length ? `for only ${counts.size} of ${counted(terms.length, 'term')}` : 'in part';
    messages.push(`${index} ${counts.size > 0 ? `answered ${partly}` : 'gave no counts'}. ${error.message}`);
  }
  return { counts, messages };
}

/** A repository that two indexes hold is counted once. */
function repositoriesIn(counts: RepositoryCounts[]): AvoidedRow['repositories'] {
  const most = new Map<string, number>();
  for (const { files } of counts)
    for (const [name, count] of files) most.set(name, Math.max(count, most.get(name) ?? 0));
  return Array.from(most, ([name, files]) => ({ name, files })).sort(
    (a, b) => b.files - a.files || compareText(a.name, b.name),
  );
}

function limitsOf(unasked: AvoidedRow[], cut: AvoidedRow[]): string[] {
  const messages: string[] = [];
  if (unasked.length > 0) {
    const why = 'It keeps no letter case, accents or punctuation, so it would also count correct words.';
    messages.push(`The shared index cannot count ${namesOf(unasked)}. ${why}`);
  }
  if (cut.length > 0)
    messages.push(
      `For ${namesOf(cut)}, only the ${withCommas(MOST_REPOSITORIES)} repositories with the most files are listed.`,
    );
  return messages;
}

function namesOf(rows: AvoidedRow[]): string {
  const names = rows.slice(0, MOST_NAMED).map(({ text }) => `“${text}”`);
  return listed(rows.length > MOST_NAMED ? [...names, `${withCommas(rows.length - MOST_NAMED)} more`] : names);
}
