/** Ways to get a first graph. */
import { readdirSync, readFileSync } from 'node:fs';
import { parseGraphFile } from '../../core/glossary/graph-file';
import { readTextFile, whyUnreadable } from '../../host/files';
import { installedPath } from '../../host/installation';
import { displayPath, relativePath, resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { createFile } from '../../host/write';
import type { Project } from '../../project/project';

export const STARTER_RULES = ['bun', 'pnpm', 'uv'];

/** For each template, its folders in `templates/` and where they go in the graph's folder. */
const TEMPLATES = new Map<string, [from: string, to: string][]>([
  ...['frontend', 'rust', 'python'].map((id): [string, [string, string][]] => [
    id,
    [
      [`${id}/kg`, '.'],
      ['checklists', 'checklists'],
    ],
  ]),
  ['glossary', [['glossary', '.']]],
  ...STARTER_RULES.map((id): [string, [string, string][]] => [id, [[`rewrite/${id}`, '.']]]),
]);

/** Never overwrites: `kept` are the files that were there already. */
export function copyTemplate(project: Project, template: string): { written: string[]; kept: string[] } {
  if (!TEMPLATES.has(template))
    throw new UserError(`There is no template “${template}”. There are: ${[...TEMPLATES.keys()].join(', ')}.`);
  const { glossaries, configured } = project.selectedRole.graphSources;
  const isLooseGlossary = template === 'glossary' && !configured;
  if (isLooseGlossary && glossaries[0]) return { written: [], kept: [glossaries[0]] };

  const folder = isLooseGlossary ? project.folder : project.conceptFolder;
  const result = copyTemplateTo(folder, template, (path) => project.assertWritable(path));
  project.reload();
  return result;
}

export function copyTemplateTo(
  graphFolder: string,
  template: string,
  beforeWriting?: (path: string) => void,
): { written: string[]; kept: string[] } {
  const result = { written: [] as string[], kept: [] as string[] };
  for (const [from, to] of TEMPLATES.get(template)!) {
    const source = installedPath(`templates/${from}`);
    const folder = resolvePath(graphFolder, to);
    for (const name of readdirSync(source).sort()) {
      const path = `${folder}/${name}`;
      beforeWriting?.(path);
      result[createFile(path, readFileSync(`${source}/${name}`)) ? 'written' : 'kept'].push(path);
    }
  }
  return result;
}

export function adoptGlossary(project: Project, path: string, buffer?: string): { concepts: number; config: string } {
  const name = displayPath(project.folder, path);
  if (!/\.(?:md|markdown|mdx)$/i.test(path)) throw new UserError(`${name} is not a Markdown file.`);
  let text;
  try {
    text = buffer ?? readTextFile(path);
  } catch (error) {
    throw new UserError(`${name} ${whyUnreadable(error)}.`);
  }
  const { concepts } = parseGraphFile(path, text, 'glossary');
  if (concepts.length === 0)
    throw new UserError(
      `${name} holds no terms. Write them as headings, as a table, or as "**Term**: definition" lines.`,
    );
  return { concepts: concepts.length, config: project.addToSettings('glossaries', relativePath(project.folder, path)) };
}
