import * as z from 'zod/mini';
import { pathScorer } from '../../core/search/file-names';
import { relativePath } from '../../host/paths';
import { folderParameter, listAt } from '../listing';
import { described, limit, role, shortText } from '../parameters';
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
    const scoreOf = pathScorer(query, (await session.use(role)).graph);
    const { written, folder, files: listed } = await listAt(session, path, signal);
    const found = listed
      .map((file) => ({ file, score: scoreOf(relativePath(folder, file)) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score || a.file.length - b.file.length);
    const files = found.slice(0, limit).map(({ file, score }) => ({ path: session.nameOf(file), score }));
    return {
      content: [
        `Found ${files.length} files matching '${query}' (searched ${listed.length} files under '${written}')`,
        ...files.map((file) => `${String(file.score).padStart(5)}  ${file.path}`),
      ],
      data: { files, total: found.length, searched: listed.length },
    };
  },
});
