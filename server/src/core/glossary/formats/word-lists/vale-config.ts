/** Reads `.vale.ini`, and the styles and vocabularies that it names. */
import { folderOf, stemOf } from '../../../text/paths';
import type { ListLevel } from '../../word-rules';
import { itemsNamed, parseIni, settingsNamed, type IniSection, type Setting } from './ini';
import { isVocabulary, isYaml } from './names';
import { pathUnder } from './reach';
import { pathIn, type Reading } from './reading';
import { LEVELS, readValeRule, valePattern, type ValeSetup } from './vale-rule';
import { ValeSections } from './vale-sections';
import { readVocabulary } from './vale-vocabulary';

const STYLE_DEPTH = 3;
const LEVEL_ORDER: ListLevel[] = ['information', 'warning', 'error'];

export function readValeConfig(text: string, reading: Reading): void {
  const own = parseIni(text, reading.path);
  const stylesPath = settingsNamed(own[0]!.settings, 'StylesPath').at(-1);
  const folder = stylesPath && pathIn(folderOf(reading.path), stylesPath.value);
  const all = [...(folder ? configsOfPackages(folder, stylesPath, reading) : []), ...own];
  const core = all.flatMap(({ name, settings }) => (name === '' ? settings : []));
  const sections = new ValeSections(all);
  if (sections.styles.size === 0 && sections.settings.length === 0)
    throw new Error('turns on no rules. Give it a section such as [*.md], with BasedOnStyles');

  for (const setting of sections.unclear)
    reading.fault(setting, `sets ${setting.key} to “${setting.value}”. Write YES, NO, suggestion, warning or error`);

  const folders = [...(folder ? [folder] : []), ...localPackages(core, reading)];
  const filesOf = (places: string[], depth: number): string[] =>
    folders
      .flatMap((styles) => places.map((place) => reading.filesIn(`${styles}/${place}`, depth)))
      .find((paths) => paths.length > 0) ?? [];
  const missing = (what: string, setting: Setting): void =>
    reading.fault(setting, `names the ${what} ${setting.value}, ${whyMissing(stylesPath, core)}`);
  const vocabularies = itemsNamed(core, 'Vocab').flatMap((vocabulary) => {
    // The second place is that of Vale 2.
    const paths = filesOf([`config/vocabularies/${vocabulary.value}`, `Vocab/${vocabulary.value}`], 1);
    if (paths.length === 0) missing('vocabulary', vocabulary);
    return paths.filter(isVocabulary).map((path) => ({ path, text: reading.textOf(path, vocabulary) ?? '' }));
  });
  const setup = setupOf(core, sections, reading);
  setup.accepted = readVocabulary(vocabularies, setup, reading);

  for (const [style, setting] of sections.styles) {
    if (style === 'Vale') continue;
    const paths = filesOf([style], STYLE_DEPTH);
    if (paths.length === 0) missing('style', setting);
    for (const path of paths.filter(isYaml)) {
      const rule = reading.dataOf(path, setting);
      if (rule) readValeRule(rule, `${style}.${stemOf(path)}`, setup, reading);
    }
  }
}

/** The settings of the packages that `vale sync` has installed. The project's own settings override them. */
function configsOfPackages(folder: string, stylesPath: Setting, reading: Reading): IniSection[] {
  const paths = reading.filesIn(`${folder}/.vale-config`);
  return paths.flatMap((path) => parseIni(reading.textOf(path, stylesPath) ?? '', path));
}

/**
 * The style folders of local packages, which need no `vale sync`. Such a package has a `styles` folder, or is a style.
 */
function localPackages(core: Setting[], reading: Reading): string[] {
  return itemsNamed(core, 'Packages').flatMap(({ value }) => {
    const folder = pathIn(folderOf(reading.path), value);
    return value.includes('/') && !/:\/\/|\.zip$/.test(value) ? [`${folder}/styles`, folderOf(folder)] : [];
  });
}

function whyMissing(stylesPath: Setting | undefined, core: Setting[]): string {
  const hasPackages = itemsNamed(core, 'Packages').length > 0;
  if (!stylesPath) return `but no StylesPath. Add one${hasPackages ? ', and run `vale sync`' : ''}`;
  return `which is not in ${stylesPath.value}. ${hasPackages ? 'Run `vale sync` to fetch it' : 'Add it, or correct the name'}`;
}

function setupOf(core: Setting[], sections: ValeSections, reading: Reading): ValeSetup {
  const least = LEVELS.get(settingsNamed(core, 'MinAlertLevel').at(-1)?.value.toLowerCase()) ?? 'information';
  const levelOf = (state: string | undefined, own: ListLevel): ListLevel | undefined => {
    const level = LEVELS.get(state) ?? own;
    return state && LEVEL_ORDER.indexOf(level) >= LEVEL_ORDER.indexOf(least) ? level : undefined;
  };
  const ignores = [...itemsNamed(sections.settings, 'TokenIgnores'), ...itemsNamed(sections.settings, 'BlockIgnores')];
  const patterns = [...new Set(ignores.map(({ value }) => value))].map((value) => valePattern(value, false));
  return {
    accepted: [],
    allowed: ignores[0] ? reading.allowed(ignores[0], ignores[0].key, patterns) : [],
    skippedTags: [...itemsNamed(core, 'SkippedScopes'), ...itemsNamed(core, 'IgnoredScopes')].map(({ value }) => value),
    wordTemplate: settingsNamed(core, 'WordTemplate').at(-1)?.value,
    whyOff(rule, own) {
      const states = sections.statesOf(rule);
      if (states.length === 0) return 'the config does not turn it on';
      return states.some((state) => levelOf(state, own)) ? undefined : 'its level is below MinAlertLevel';
    },
    levelFor(rule, own, document) {
      const path = pathUnder(reading.path, document);
      return path === undefined ? undefined : levelOf(sections.stateAt(rule, path), own);
    },
  };
}
