import { documentFormatOf } from '../../core/documents/formats/index';
import type { GraphFile } from '../../core/glossary/formats/format';
import { joinPath } from '../../core/text/paths';
import type { Problem } from '../../host/user-error';
import type { View } from '../../project/view';

/**
 * Warns of each word list that applies to no document, since it would let every check pass. `paths` are the project's
 * files, from its root.
 */
export function idleListProblems(view: View, files: GraphFile[], paths: readonly string[]): Problem[] {
  const { root } = view;
  return files.flatMap(({ path: source, wordLists = [] }): Problem[] => {
    const holdsFor = (name: string): boolean => {
      const path = joinPath(root, name);
      const format = documentFormatOf(path);
      const document = { path, root, isCode: format?.code !== undefined };
      return format !== undefined && path !== source && wordLists.some((list) => list.holdsFor(document));
    };
    if (wordLists.length === 0 || paths.some(holdsFor)) return [];
    const advice = 'If it is for another folder, give it that scope in the config.';
    return [{ path: source, message: `${view.nameOf(source)} applies to no document that Lens reads. ${advice}` }];
  });
}
