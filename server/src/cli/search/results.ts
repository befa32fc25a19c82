import { conceptUrl } from '../../core/targets/destination';
import { linkedTerms } from '../../core/search/results';
import type { Snippet } from '../../core/search/snippets';
import { applyEdits } from '../../core/text/span';
import type { OpenProject } from '../../project/open-project';
import { searchEverywhere, type WideOutcome, type WideResult, type WideSearch } from '../../services/search/everywhere';
import { Search } from '../../services/search/search';
import { SearchThread } from '../../services/search/search-thread';
import { CommandFailure, EXIT } from '../support/failure';
import { withProgress } from '../support/output';
import { shownPath } from '../support/paths';

/** The REPL keeps its index from one search to the next. */
let search: Search | undefined;

export async function runSearch({ workspace, project }: OpenProject, wanted: WideSearch): Promise<WideOutcome> {
  if (!wanted.query.trim() && !wanted.terms?.length)
    throw new CommandFailure('The query is empty. Give the words to search for.', EXIT.usage);
  search ??= new Search(workspace, new SearchThread());
  return withProgress('Searching…', searchEverywhere(search, project, wanted));
}

export function urlOf({ path, document }: WideResult): string {
  return document ? path : shownPath(path);
}

/** A snippet's preview, with its terms as links if the role asks for that. */
export function linkedPreview({ preview }: Snippet, path: string, { role, graph }: WideOutcome): string {
  const terms = role.linksTerms ? linkedTerms(preview, graph, path) : [];
  const links = terms.map(({ start, end, concept }) => ({
    start,
    end,
    text: `[${preview.slice(start, end)}](${conceptUrl(concept.id)})`,
  }));
  return applyEdits(preview, links);
}
