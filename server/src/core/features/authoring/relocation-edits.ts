/** What a rename or a move changes in one document, and what it must leave to a person. */
import type { Link } from '../../documents/structure';
import { quotedIfNeeded } from '../../glossary/directives';
import { localUrlOf } from '../../glossary/local-url';
import { readTitle } from '../../glossary/title';
import type { Analysis } from '../../match/analysis';
import type { MovedTarget } from '../../targets/target-kind';
import { overlaps, type Edit, type Span } from '../../text/span';
import { movedInclusions } from './inclusions';
import { looseLinksIn } from './loose-links';
import { isLeftToEditor, newTarget } from './new-target';
import { newId, newPath, type Relocation } from './relocation';
import { retitling } from './retitling';

export interface DocumentChanges {
  edits: Edit[];
  /** The links and paths that will, or may, lead nowhere afterwards. */
  stranded: Span[];
}

export function relocationEdits(analysis: Analysis, relocation: Relocation): DocumentChanges {
  const targets = analysis.format?.markup ? movedTargetsIn(analysis, relocation) : [];
  const inLinks = targets.flatMap(({ start, end, text }) =>
    text && text !== analysis.slice({ start, end }) ? { start, end, text } : [],
  );
  const inDefinitions = [
    ...titleEdits(analysis, relocation).filter((edit) => !analysis.links.some(({ target }) => overlaps(target, edit))),
    ...directiveEdits(analysis, relocation).filter((edit) => !analysis.links.some((link) => overlaps(link, edit))),
  ];
  const loose = looseLinksIn(analysis, relocation, [...targets, ...inDefinitions]);
  const { fitted, unfit } = fittedEdits([...inLinks, ...loose.edits], analysis);
  const stranded = [...targets.filter(({ text }) => text === null), ...unfit, ...loose.stranded];
  return { edits: [...fitted, ...inDefinitions], stranded };
}

/** The link targets that lead somewhere in the project, in order, each with the text that it needs after the moves. */
function movedTargetsIn(analysis: Analysis, relocation: Relocation): (Span & { text: MovedTarget })[] {
  const images = analysis.structure.images.map((target): Pick<Link, 'target'> => ({ target }));
  const inLinks = [...analysis.links.filter(({ form }) => form !== 'reference'), ...images].map((link) => ({
    ...link.target,
    text: isLeftToEditor(link, analysis, relocation)
      ? analysis.slice(link.target)
      : newTarget(link, analysis, relocation),
  }));
  // A picture can be found both as a link and as a directive.
  return [...inLinks, ...movedInclusions(analysis, relocation)]
    .filter(({ text }) => text !== undefined)
    .sort((a, b) => a.start - b.start)
    .filter((target, index, all) => index === 0 || !overlaps(all[index - 1]!, target));
}

/**
 * Lets the format make room for each edit, as in a table's cell. A link for which there is no room is left as it is.
 */
function fittedEdits(edits: Edit[], analysis: Analysis): { fitted: Edit[]; unfit: Span[] } {
  const fit = analysis.format?.markup?.fit;
  const [fitted, unfit]: [Edit[], Span[]] = [[], []];
  for (const edit of edits) {
    const more = fit ? fit([edit], analysis.text, analysis.structure)?.edits : [edit];
    if (!more || (fit && more.some((one) => fitted.some((kept) => overlaps(kept, one))))) unfit.push(edit);
    else fitted.push(...more);
  }
  return { fitted, unfit };
}

function titleEdits({ graph, graphFile, text }: Analysis, relocation: Relocation): Edit[] {
  if (!graphFile) return [];
  const { entries, concepts, authoring, path } = graphFile;
  return entries.flatMap((entry, index) => {
    const oldName = concepts[index]!.name;
    const name = relocation.names.get(graph.named(oldName)!);
    return name ? retitling({ text, authoring, entry, oldName }, name, newPath(path, relocation)).edits : [];
  });
}

function directiveEdits(analysis: Analysis, relocation: Relocation): Edit[] {
  const { graph, graphFile } = analysis;
  const edits: Edit[] = [];
  graphFile?.entries.forEach(({ directives }, index) => {
    const url = directives.find((directive) => directive.name === 'url')?.value;
    if (url && url.text === graphFile.concepts[index]!.url && localUrlOf(graphFile.concepts[index]!)) {
      const text = newTarget({ target: url }, analysis, relocation);
      if (text && text !== url.text) edits.push({ start: url.start, end: url.end, text });
    }
    for (const item of directives.flatMap((directive) => (directive.name === 'related' ? directive.items : []))) {
      const concept = graph.named(item.text) ?? graph.concept(item.text);
      const isByName = concept === graph.named(item.text);
      const title = concept && relocation.names.get(concept);
      const text = concept && (isByName ? title && readTitle(title).name : newId(concept, relocation));
      if (!text || text.toLowerCase() === item.text || analysis.slice(item) !== item.text) continue;
      edits.push({ start: item.start, end: item.end, text: quotedIfNeeded(text) });
    }
  });
  return edits;
}
