/** Makes the paths in the config files follow a move. Only their own strings change, so comments and layout stay. */
import { visit, type JSONPath } from 'jsonc-parser';
import { newPath, type Relocation } from '../../core/features/authoring/relocation';
import { pageEndingOf } from '../../core/glossary/formats/index';
import { LineIndex } from '../../core/text/lines';
import { pathFrom } from '../../core/text/paths';
import type { Edit, Span } from '../../core/text/span';
import { spelledAsStored } from '../../host/files';
import { isInside, isUrl, resolvePath } from '../../host/paths';
import { ConfigValues } from '../../project/config/values';
import { projectConfigPath } from '../../project/locations';
import type { ListedSource } from '../../project/role';
import type { View } from '../../project/view';
import { omissionsAt, unreadable, type Omission } from '../omissions';
import type { FileEdit } from './plan';

/** The settings that hold a path, by the end of their place in the JSON. `#` is any item of a list. */
const PATH_SETTINGS = [
  'lens.glossaries.#',
  'lens.glossaries.#.path',
  'lens.offered.#',
  'knowledge_graph_local.path',
  'automata_path',
  'automata_path.Local',
  'haystacks.#.location',
];
/**
 * The settings that hold globs. In these, a leading slash is the project's root, and a bare name matches at any depth.
 */
const PATTERN_SETTINGS = ['lens.glossaries.#.scope', 'lens.glossaries.#.scope.#', 'lens.exclude.#'];

export function configFilesOf({ root, config }: View): string[] {
  const ofRoles = config.roles.flatMap(({ definedAt }) => definedAt?.file ?? []);
  return [...new Set([projectConfigPath(root), ...ofRoles])];
}

export function configEdits(view: View, moves: Relocation['moves']): { files: FileEdit[]; omissions: Omission[] } {
  const [files, omissions]: [FileEdit[], Omission[]] = [[], []];
  for (const path of configFilesOf(view).filter((file) => view.files.info(file))) {
    if (unreadable(view, path).length > 0 || view.confinement.problemWith(path)) continue;
    const lines = new LineIndex(view.read(path));
    const edits: Edit[] = [];
    for (const { value, setting, ...span } of stringsIn(lines.text)) {
      const isAmong = (settings: string[]): boolean => settings.some((one) => `.${setting}`.endsWith(`.${one}`));
      const [moved, written] = isAmong(PATH_SETTINGS)
        ? movedPath(value, view, moves)
        : isAmong(PATTERN_SETTINGS)
          ? movedPattern(value, setting === 'lens.exclude.#', view, moves)
          : [];
      if (moved === undefined) continue;
      // A config outside the project serves other projects too.
      if (written !== undefined && isInside(view.root, path)) edits.push({ ...span, text: JSON.stringify(written) });
      else {
        const message = `Change “${value}” to lead to ${view.nameOf(moved)}.`;
        omissions.push(...omissionsAt(view, { path, lines }, [{ ...span, message }]));
      }
    }
    if (edits.length > 0) files.push({ path, lines, edits });
  }
  return { files, omissions };
}

/**
 * A glob that matches only this page. Listed by its plain path, the page would be read as a whole glossary, and not as
 * one term.
 */
export function asTermPage(path: string): string {
  const ending = pageEndingOf(path);
  if (!ending) return path;
  return `${path.slice(0, -ending.length)}.{${ending.slice(1)},${ending === '.markdown' ? 'md' : 'markdown'}}`;
}

/**
 * A setting's new path, and the text to write for it. Empty if it does not change. The text is missing if a person must
 * write it.
 */
type Moved = [path?: string, written?: string];

function movedPath(written: string, { root, files, confinement }: View, moves: Relocation['moves']): Moved {
  const resolved = isUrl(written) ? undefined : new ConfigValues(confinement).path(written);
  const path = resolved && spelledAsStored(root, resolved, files);
  const ofPages = moves.map(([from, to]): [string, string] => [asTermPage(from), asTermPage(to)]);
  const moved = path && newPath(path, { moves: [...moves, ...ofPages] });
  if (!moved || moved === path) return [];
  if (/^~|\$\{/.test(written)) return [moved];
  if (/^(?:[a-z]:)?[\\/]/i.test(written)) return [moved, moved];
  const opening = /^\.[\\/]/.test(written) && isInside(root, moved) ? './' : '';
  return [moved, opening + pathFrom(root, moved) + (written.endsWith('/') ? '/' : '')];
}

function movedPattern(written: string, isExclusion: boolean, { root }: View, moves: Relocation['moves']): Moved {
  const [, not = '', opening = '', rest = '', closing = ''] = /^(!?)(\.?\/)?(.*?)(\/?)$/s.exec(written)!;
  const floats = (pattern: string): boolean => (isExclusion || not !== '') && !opening && !pattern.includes('/');
  const path = resolvePath(root, rest);
  const moved = newPath(path, { moves });
  if (moved === path || floats(rest)) return [];
  const pattern = pathFrom(root, moved);
  return [moved, not + (floats(pattern) ? '/' : opening) + pattern + closing];
}

function stringsIn(json: string): (Span & { value: string; setting: string })[] {
  const strings: ReturnType<typeof stringsIn> = [];
  const nameOf = (at: JSONPath): string => at.map((key) => (typeof key === 'number' ? '#' : key)).join('.');
  const onLiteralValue = (
    value: unknown,
    start: number,
    length: number,
    _line: number,
    _column: number,
    at: () => JSONPath,
  ): void => {
    if (typeof value === 'string') strings.push({ start, end: start + length, value, setting: nameOf(at()) });
  };
  visit(json, { onLiteralValue }, { allowTrailingComma: true });
  return strings;
}

/**
 * Warns of the link templates that a move may break. We cannot know at which address the site will then serve the
 * glossary.
 */
export function doubtfulTemplates(view: View, moves: Relocation['moves']): Omission[] {
  const path = projectConfigPath(view.root);
  const mayChange = ({ path: source, link = '' }: ListedSource): boolean => {
    const steps = (place: string): string[] =>
      pathFrom(view.root, place)
        .replace(/\.\w+$/, '')
        .split('/');
    const lost = steps(source).filter((step) => !steps(newPath(source, { moves })).includes(step));
    return lost.some((step) => link.split(/[/#.()"]/).includes(step));
  };
  const templates = view.config.adopted.filter(mayChange).map(({ link }) => link);
  if (templates.length === 0) return [];
  const lines = new LineIndex(view.read(path));
  const message = 'If the site’s addresses change with the move, change this template and the links that follow it.';
  const places = stringsIn(lines.text).filter(({ value }) => templates.includes(value));
  return omissionsAt(
    view,
    { path, lines },
    places.map((span) => ({ ...span, message })),
  );
}
