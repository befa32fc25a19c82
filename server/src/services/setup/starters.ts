/** The starter glossaries and rewrite rules that ship in `templates/`. */
import { readdirSync, readFileSync } from 'node:fs';
import { installedPath } from '../../host/installation';
import { resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { isHome, userConfigFolder } from '../../host/user-folders';
import { createFile } from '../../host/write';
import type { Confinement } from '../../project/confinement';
import { rewriteFolder } from '../../project/locations';
import type { Project } from '../../project/project';
import { conceptFolderOf } from '../authoring/new-terms';

export interface Copied {
  written: string[];
  /** The files that were there already. */
  kept: string[];
}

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

/** Copies a starter glossary into the project. It never overwrites a file. */
export function copyTemplate(project: Project, template: string): Copied {
  if (!TEMPLATES.has(template))
    throw new UserError(`There is no template “${template}”. There are: ${[...TEMPLATES.keys()].join(', ')}.`);
  const view = project.view();
  const { glossaries, configured } = view.writableSources;
  const isLooseGlossary = template === 'glossary' && !configured;
  if (isLooseGlossary && glossaries[0]) return { written: [], kept: [glossaries[0]] };

  const folder = isLooseGlossary ? project.folder : conceptFolderOf(view);
  const result = copyTemplateTo(folder, template, view.confinement);
  project.reload();
  return result;
}

/** Copies starter rules, and never overwrites a file. In the home folder, they become the user's own rules. */
export function copyStarterRules(project: Project, starter: string): Copied {
  const copied = isHome(project.folder)
    ? copyTemplateTo(`${userConfigFolder()}/rewrite`, starter)
    : copyTemplateTo(rewriteFolder(project.folder), starter, project.view().confinement);
  project.reload();
  return copied;
}

export function copyTemplateTo(graphFolder: string, template: string, confinement?: Confinement): Copied {
  const result: Copied = { written: [], kept: [] };
  for (const [from, to] of TEMPLATES.get(template)!) {
    const source = installedPath(`templates/${from}`);
    const folder = resolvePath(graphFolder, to);
    for (const name of readdirSync(source).sort()) {
      const path = `${folder}/${name}`;
      confinement?.assertWritable(path);
      result[createFile(path, readFileSync(`${source}/${name}`)) ? 'written' : 'kept'].push(path);
    }
  }
  return result;
}
