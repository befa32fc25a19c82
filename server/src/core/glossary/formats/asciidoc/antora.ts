/** Where Antora keeps its files, and how one file refers to another. */
import { parseDocument } from 'yaml';
import { isDeepYaml } from '../../../text/nesting';
import { folderOf, joinPath } from '../../../text/paths';

/** `module:family$file`. With a version or a component before it, it may lie in another repository. */
const RESOURCE = /^(?:([\w.-]+):)?(?:(page|partial|example)\$)?([^:@$]+)$/;

export interface AntoraPlace {
  /** The folder of `antora.yml`. */
  component: string;
  module: string;
  family: string;
  /** The path from the folder of its family. */
  file: string;
}

export interface AntoraSettings {
  name?: string;
  /** Names and values. An undefined value unsets the attribute. */
  attributes: [string, string | undefined][];
}

/** A file's place in Antora's layout, going by its path alone. The caller checks that `antora.yml` exists. */
export function antoraPlaceOf(path: string): AntoraPlace | undefined {
  const [, component, module, family, file] = /^(.*)\/modules\/([^/]+)\/(page|partial|example)s\/(.+)/.exec(path) ?? [];
  return component === undefined ? undefined : { component, module: module!, family: family!, file: file! };
}

export function includedPath(written: string, from: string): string | undefined {
  const target = written.replace(/^\{(partial|example)sdir\}\//, '$1$$');
  const [, module, family, file] = RESOURCE.exec(target) ?? [];
  if (!file || file.includes('{') || file.startsWith('//')) return undefined;
  if (!module && !family) return joinPath(folderOf(from), file);
  const [, modules, own] = /^(.*\/modules)\/([^/]+)\//.exec(from) ?? [];
  return modules && joinPath(modules, `${module ?? own}/${family ?? 'page'}s/${file}`);
}

/** The settings of a playbook, or undefined for other YAML. The content decides, since a playbook may have any name. */
export function playbookSettings(text: string): AntoraSettings | undefined {
  return /^content:/m.test(text) ? antoraSettings(text) : undefined;
}

/** The settings in an `antora.yml` or a playbook. Invalid YAML gives none, and is left for Antora to report. */
export function antoraSettings(text: string): AntoraSettings {
  const document = isDeepYaml(text) ? undefined : parseDocument(text, { schema: 'failsafe', logLevel: 'silent' });
  const { name, asciidoc } = (document?.errors.length === 0 ? (document.toJS() ?? {}) : {}) as {
    name?: unknown;
    asciidoc?: { attributes?: Record<string, unknown> };
  };
  const attributes = Object.entries(asciidoc?.attributes ?? {}).flatMap(([key, value]): AntoraSettings['attributes'] =>
    // An `@` at the end of a value only says that a page may override it.
    typeof value === 'string'
      ? [[key.toLowerCase(), /^(?:~|false|null)$/.test(value) ? undefined : value.replace(/@$/, '')]]
      : [],
  );
  return { name: typeof name === 'string' ? name : undefined, attributes };
}
