import { isProgram } from '../../documents/formats/format';
import { readFields } from '../../documents/front-matter';
import { checklistKey } from '../../glossary/checklists';
import type { Checklist } from '../../glossary/concept';
import { splitList } from '../../glossary/directives';
import type { Analysis } from '../../match/analysis';
import { globMatcher } from '../../text/globs';
import { lineAround } from '../../text/lines';
import { isUnderFolder, pathFrom } from '../../text/paths';
import type { Span } from '../../text/span';

/** The checklists that apply to a document, by name, each with the place that asks for it. */
export function requestedChecklists(analysis: Analysis): Map<string, Span> {
  const { text, graph } = analysis;
  const firstLine = lineAround(text, Math.max(0, text.search(/\S/)));
  const requests = new Map(
    graph.checklists.filter((checklist) => appliesTo(checklist, analysis)).map(({ name }) => [name, firstLine]),
  );
  const markup = analysis.format?.markup;
  if (!markup || !/checklists?\s*:/i.test(text)) return requests;
  const { frontMatter, comments } = analysis.structure;
  for (const { values, start } of frontMatter ? readFields(text, frontMatter, /^checklists?$/i) : []) {
    // `checklist: true` belongs to some other tool.
    for (const name of values)
      if (!/^(?:true|false|yes|no|null)$/i.test(name)) requests.set(checklistKey(name), lineAround(text, start));
  }
  for (const comment of comments) {
    const list = /^\s*checklists?\s*:(?!:)([^\n]*?)\s*$/i.exec(
      markup.wordsOfComment(analysis.slice(comment)) ?? '',
    )?.[1];
    for (const name of splitList(list ?? '', 0)) requests.set(checklistKey(name.text), comment);
  }
  return requests;
}

function appliesTo(checklist: Checklist, analysis: Analysis): boolean {
  const { path, format, context, graph } = analysis;
  if (checklist.appliesTo.length === 0) return false;
  // An empty commit box is not a message yet.
  if (format?.checklistTarget)
    return checklist.appliesTo.includes(format.checklistTarget) && analysis.structure.blocks.length > 0;
  if (!path || !isUnderFolder(context.root, path) || isProgram(format) || graph.file(path)) return false;
  if (!globMatcher(checklist.appliesTo)(pathFrom(context.root, path))) return false;
  // A page that shows no words of its own is generated, or is the shell of an app.
  return !format?.code || analysis.structure.blocks.some(({ isComment }) => !isComment);
}
