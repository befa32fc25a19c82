import type { GraphFile } from '../../core/glossary/formats/format';
import { resolvePath } from '../../host/paths';
import type { Problem } from '../../host/user-error';
import type { GlossarySetting } from '../../project/config/schema';
import { GlossaryLoader } from '../../project/glossary/loader';
import type { View } from '../../project/view';
import { leftOutOf } from '../left-out';

/** What one source gives, and what it does not. */
export interface Contents {
  format: string;
  concepts: number;
  /** Those of a word list. */
  rules: number;
  /** What is wrong in it, and then the entries that Lens has no use for. */
  leftOut: Problem[];
}

/** Reads a source as the config would have it read, whether or not the config lists it. */
export function readSource(view: View, setting: GlossarySetting): { files: GraphFile[]; problems: Problem[] } {
  const graphSources = { folders: [], glossaries: [resolvePath(view.root, setting.path)], configured: false };
  return new GlossaryLoader({ files: view.files }).load(view.config, { ...view.role, graphSources });
}

export function contentsOf(format: string, files: GraphFile[], problems: Problem[]): Contents {
  const sum = (count: (file: GraphFile) => number): number => files.reduce((all, file) => all + count(file), 0);
  return {
    format,
    concepts: sum((file) => file.concepts.length),
    rules: sum(() => 0),
    leftOut: [...problems, ...leftOutOf(files)],
  };
}
