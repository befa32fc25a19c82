/** Finds the data in textlint's installed packages. None of their code is run. */
import { baseName, folderOf, stemOf } from '../../../text/paths';
import { unlessUnreadable } from '../unreadable';
import type { Data } from './data';
import { isYaml } from './names';
import { isPrh } from './prh';
import { pathIn, type Reading } from './reading';

/** The second folder is where pnpm keeps indirect dependencies. */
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
 * The prh files that a rule or a preset clearly uses: those that its main script mentions, and those named after a rule
 * that `options` turns on, such as `2.1.6.yml` for `2.1.6.カタカナの長音`. The second kind may be in a preset that it depends
 * on.
 */
export function dictionariesOf(folder: string, options: Data, reading: Reading): { rule: string; data: Data }[] {
  const manifest = reading.dataOf(`${folder}/package.json`, options);
  const main = pathIn(folder, manifest?.get('main').text ?? 'index.js');
  const script = unlessUnreadable(() => reading.neighbours.text(main)) ?? '';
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
