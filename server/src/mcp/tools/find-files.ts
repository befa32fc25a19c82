import * as z from 'zod/mini';
import { findByName } from '../../services/search/in-listing';
import { described, folderParameter, limit, role, shortText } from '../parameters';
import { defineTool } from '../tool';

export const findFiles = defineTool({
  name: 'terraphim_find_files',
  title: 'Find files by name',
  description:
    'Finds files by parts of their path, letters in order, or a synonym from the glossary. ' +
    'Paths that name glossary concepts come first.',
  input: { query: described('Words of the path.', shortText), path: folderParameter, limit: limit(20), role },
  output: {
    files: z.array(z.object({ path: z.string(), score: z.number() })),
    total: z.number(),
    searched: z.number(),
  },
  async run({ query, path, limit, role }, session, signal) {
    const { graph } = (await session.use(role)).view;
    const { written, ...listing } = await session.list(path, signal);
    const found = findByName(listing, graph, query);
    const searched = listing.files.length;
    const files = found.slice(0, limit).map((file) => ({ ...file, path: session.nameOf(file.path) }));
    return {
      content: [
        `Found ${files.length} files matching '${query}' (searched ${searched} files under '${written}')`,
        ...files.map((file) => `${String(file.score).padStart(5)}  ${file.path}`),
      ],
      data: { files, total: found.length, searched },
    };
  },
});
