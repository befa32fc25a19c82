import { documentFormatOf } from '../../core/documents/formats/index';
import { parseGraphFile } from '../../core/glossary/graph-file';
import { pathFrom } from '../../core/text/paths';
import { UserError } from '../../host/user-error';
import type { Project } from '../../project/project';
import { addToSettings } from './settings';

/** Lists a file under `lens.glossaries`, if it holds terms. */
export function adoptGlossary(project: Project, path: string): { concepts: number; config: string } {
  const view = project.view();
  const name = view.nameOf(path);
  if (!documentFormatOf(path)?.markup) throw new UserError(`${name} is not a Markdown file.`);
  const text = view.read(path);
  const concepts = text.trim() === '' ? [] : parseGraphFile(path, text, 'glossary').concepts;
  if (concepts.length === 0)
    throw new UserError(
      `${name} holds no terms. Write them as headings, as a table, or as "**Term**: definition" lines.`,
    );
  return { concepts: concepts.length, config: addToSettings(project, 'glossaries', pathFrom(view.root, path)) };
}
