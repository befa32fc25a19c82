/** Finds the data in textlint's installed packages. None of their code is run. */
import { baseName, folderOf, stemOf } from '../../../text/paths';
import type { Data } from './data';
import { isYaml } from './names';
import { isPrh } from './prh';
import { pathIn, type Reading } from './reading';

/** The second is where pnpm keeps what a package itself depends on. */
const STORES = ['node_modules', 'node_modules/.pnpm/node_modules'];

/** Looks from the config's folder up to the root of its repository. */
export function installedFolder(name: string, reading: Reading): string | undefined {
  const { neighbours } = reading;
  for (let folder = folderOf(reading.path); ; folder = folderOf(folder)) {
    const names = neighbours.entries(folder).map((entry) => entry.name);
    const places = names.includes('node_modules') ? STORES.map((store) => `${folder}/${store}/${name}`) : [];
    const found = places.find((place) => neighbours.entries(place).length > 0);
    if (found || names.length === 0 || names.includes('.git') || folder === folderOf(folder)) return found;
  }
}

/** `foo` is `textlint-rule-foo`, and `@team/foo` is `@team/textlint-rule-foo`. */
export function packageOfRule(rule: string): string {
  return rule.includes('textlint-rule-') ? rule : rule.replace(/^(?:@[^/]+\/)?/, '$&textlint-rule-');
}

/**
 * The prh files of a rule or a preset that are plainly in use: those that its main script names, and those that are
 * called after a rule which `options` turns on, as `2.1.6.yml` is after `2.1.6.カタカナの長音`. The second kind may
 * lie in a preset that it builds on.
 */
export function dictionariesOf(folder: string, options: Data, reading: Reading): { rule: string; data: Data }[] {
  const manifest = reading.dataOf(`${folder}/package.json`, options);
  const script = scriptOf(pathIn(folder, manifest?.get('main').text ?? 'index.js'), reading);
  const bases = (manifest?.get('dependencies').pairs ?? []).flatMap(([name]) =>
    name.includes('textlint-rule-preset-') ? (installedFolder(name, reading) ?? []) : [],
  );
  const turnedOn = options.pairs.flatMap(([rule, value]) => (value.flag === false ? [] : rule));
  return [folder, ...bases].flatMap((owner) =>
    [owner, `${owner}/dict`]
      .flatMap((place) => reading.filesIn(place).filter(isYaml))
      .flatMap((path) => {
        const isNamed = owner === folder && script.includes(baseName(path)) && options.get('prh').flag !== false;
        const rule = isNamed ? 'prh' : turnedOn.find((name) => name.startsWith(`${stemOf(path)}.`));
        const data = rule ? reading.dataOf(path, options) : undefined;
        return rule && data && isPrh(data) ? { rule, data } : [];
      }),
  );
}

function scriptOf(path: string, { neighbours }: Reading): string {
  try {
    return neighbours.text(path);
  } catch {
    return '';
  }
}
