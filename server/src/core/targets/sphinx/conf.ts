/** Reads the settings that a `conf.py` states as plain values. It is a program, and Lens never runs it. */
import { either } from '../../text/either';

export interface SphinxSettings {
  /** The endings of the files that Sphinx builds. Undefined if it does not say. */
  endings?: string[];
  hasMyst: boolean;
  /** Globs, from the folder of the sources. */
  excluded: string[];
  included: string[];
  /** Whether a name that the project lacks is looked for in other projects. */
  hasIntersphinx: boolean;
  /** The role of text in single backticks. */
  defaultRole?: string;
  /** How many levels of a MyST page's headings a link can lead to. */
  anchoredLevels: number;
}

const TOKEN = either(
  [
    /#.*/,
    /"""[^]*?(?:"""|$)/,
    /'''[^]*?(?:'''|$)/,
    /"(?:[^"\\\n]|\\.){0,999}"/,
    /'(?:[^'\\\n]|\\.){0,999}'/,
    /\w+/,
    /[()[\]{}\n]/,
  ],
  'g',
);
const MYST_EXTENSIONS = ['myst_parser', 'myst_nb', 'canonical_sphinx'];

export function readConf(text: string): SphinxSettings {
  const strings = stringsBySetting(text);
  const all = [...strings.values()].flat();
  const endings = strings.get('source_suffix')?.filter((value) => value.startsWith('.'));
  return {
    endings: endings?.length ? endings : undefined,
    hasMyst: all.some((value) => MYST_EXTENSIONS.includes(value)),
    excluded: strings.get('exclude_patterns') ?? [],
    included: strings.get('include_patterns') ?? [],
    hasIntersphinx: strings.has('intersphinx_mapping') || all.includes('sphinx.ext.intersphinx'),
    defaultRole: strings.get('default_role')?.at(-1),
    anchoredLevels: strings.has('myst_heading_slug_func')
      ? 0
      : Number(strings.get('myst_heading_anchors')?.at(-1)) || 0,
  };
}

/** The strings and numbers of all statements, by the name that each opens with. */
function stringsBySetting(text: string): Map<string, string[]> {
  const settings = new Map<string, string[]>();
  let current: string[] | undefined;
  let depth = 0;
  for (const [token] of text.matchAll(TOKEN)) {
    if (token === '\n') current = depth > 0 ? current : undefined;
    else if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth = Math.max(0, depth - 1);
    else if (/^["']/.test(token)) current?.push(token.slice(1, -1));
    else if (/^\d+$/.test(token)) current?.push(token);
    else if (!current && !token.startsWith('#')) settings.set(token, (current = settings.get(token) ?? []));
  }
  return settings;
}
