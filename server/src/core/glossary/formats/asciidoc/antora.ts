/** Where Antora keeps its files, and how one names another. */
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
  /** From the folder of its family. */
  file: string;
}

export interface AntoraSettings {
  name?: string;
  /** Undefined unsets one. */
  attributes: [string, string | undefined][];
}

/** What the path would be, if its component has an `antora.yml`. */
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

/** A playbook may have any name. Undefined for other YAML. */
export function playbookSettings(text: string): AntoraSettings | undefined {
  return /^content:/m.test(text) ? antoraSettings(text) : undefined;
}

/** Of an `antora.yml` or a playbook. Antora's own build says what is wrong with one that cannot be read. */
export function antoraSettings(text: string): AntoraSettings {
  const document = isDeepYaml(text) ? undefined : parseDocument(text, { schema: 'failsafe', logLevel: 'silent' });
  const { name, asciidoc } = (document?.errors.length === 0 ? (document.toJS() ?? {}) : {}) as {
    name?: unknown;
    asciidoc?: { attributes?: Record<string, unknown> };
  };
  const attributes = Object.entries(asciidoc?.attributes ?? {}).flatMap(([key, value]): AntoraSettings['attributes'] =>
    // An `@` at its end lets a page set it anew.
    typeof value === 'string'
      ? [[key.toLowerCase(), /^(?:~|false|null)$/.test(value) ? undefined : value.replace(/@$/, '')]]
      : [],
  );
  return { name: typeof name === 'string' ? name : undefined, attributes };
}
