import { Option, type Command } from 'commander';
import { plainText } from '../core/documents/formats/markdown/inline';
import { resolveConcepts } from '../core/match/graph-matcher';
import { UserError } from '../host/user-error';
import { edgesInUseIfProject, pictureOf } from '../services/graph';
import { mermaidOf, type Picture } from './graph/mermaid';
import { wholeNumber } from './support/globals';
import { withExamples } from './support/help';
import { noteOmissions } from './support/omissions';
import { isJson, note, oneLine, print, printable, printJson, printLines, withProgress } from './support/output';
import { openGlossary, withRole } from './support/project';

interface Options {
  topK: number;
  pinned?: boolean;
  format: 'human' | 'json' | 'json-compact' | 'mermaid' | 'html';
}

export function define(command: Command): void {
  const formats = ['human', 'json', 'json-compact', 'mermaid', 'html'];
  withExamples(
    withRole(command),
    'terraphim-agent graph --top-k 10',
    'terraphim-agent graph Accessibility --format mermaid',
    'terraphim-agent graph --format html > graph.html',
  )
    .argument('[concepts...]', 'show only these and their neighbours; by default the most used')
    .option('--top-k <count>', 'how many concepts at most', wholeNumber, 50)
    .option('--pinned', 'only the pinned concepts')
    .addOption(new Option('--format <format>', 'a list, data or a picture').choices(formats).default('human'))
    .action(graph);
}

async function graph(names: string[], options: Options, command: Command): Promise<void> {
  // `list` is no concept here: it keeps Terraphim's `kg list` working.
  const picture = await drawingOf(names.join() === 'list' ? [] : names, options, command);
  if (isJson()) return printJson(picture);
  if (picture.concepts.length < picture.total)
    note(`Showing ${picture.concepts.length} of ${picture.total} concepts. --top-k shows more.`);
  if (options.format === 'mermaid') printLines(mermaidOf(picture).map(oneLine));
  else if (options.format === 'html') print(printable((await import('./graph/html')).htmlOf(picture)));
  else printLines(picture.concepts.map(({ name }) => oneLine(name)));
}

async function drawingOf(names: string[], { topK, pinned, format }: Options, command: Command): Promise<Picture> {
  const { view } = await openGlossary(command);
  const { graph, role } = view;
  const focus = names.flatMap((name) => {
    if (resolveConcepts(graph, name).length > 0) return resolveConcepts(graph, name);
    throw new UserError(`There is no concept “${name}”. \`terraphim-agent suggest\` finds the nearest.`);
  });
  const inUse = await withProgress('Reading the project…', edgesInUseIfProject(view));
  const byUse = format !== 'mermaid' && format !== 'html';
  const request = { focus, limit: topK, onlyNear: true, onlyPinned: pinned, byUse };
  noteOmissions(inUse.omissions);
  const { concepts, edges, total } = pictureOf(graph, inUse, request);
  return {
    role: role.name,
    total,
    concepts: concepts.map(({ concept, uses }) => ({
      id: concept.id,
      name: graph.titleOf(concept),
      description: plainText(concept.description),
      uses,
    })),
    edges,
  };
}
