import { baseName, folderOf, isUnderFolder } from '../../../text/paths';
import { isTestFile } from '../../../text/test-files';
import type { FoundSource, Neighbours } from '../format';
import { unlessUnreadable } from '../unreadable';
import { parseData } from './data';
import { isScript, isTextlintConfig, isValeConfig, isYaml } from './names';
import { isPrh, prhRules } from './prh';
import { Reading } from './reading';
import { readTextlintConfig } from './textlint';
import { readValeConfig } from './vale-config';

/** The tools' configs, and the prh files that no config or other prh file names. */
export function findWordLists(paths: readonly string[], given: Neighbours): FoundSource[] {
  const named = new Set<string>();
  const neighbours: Neighbours = { ...given, text: (path) => (named.add(path), given.text(path)) };
  const textlint = paths.filter((path) => isTextlintConfig(path) && !isScript(path));
  const [manifest] = paths.filter((path) => baseName(path) === 'package.json').sort((a, b) => a.length - b.length);
  const configs = [...withoutTrials(textlint), ...(manifest ? [manifest] : [])].filter((path) =>
    unlessUnreadable(() => {
      const data = parseData(given.text(path), path);
      const config = path === manifest ? data.get('textlint') : data;
      const reading = new Reading(path, neighbours);
      readTextlintConfig(config, reading);
      const mayGiveWords = config.get('rules').pairs.some(([name]) => /terminology|prh|preset-/.test(name));
      return mayGiveWords || reading.finish().wordLists!.length > 0;
    }),
  );
  const prh = paths.filter(
    (path) =>
      isYaml(path) &&
      /(?:^|[^a-z])prh(?:[^a-z]|$)/i.test(path.split('/').slice(-2).join('/')) &&
      !named.has(path) &&
      unlessUnreadable(() => {
        const data = parseData(given.text(path), path);
        return isPrh(data) && prhRules([data], new Reading(path, neighbours)).length > 0;
      }),
  );
  // A config below the project's own is only an example if its styles cannot be found.
  const vale = withoutTrials(paths.filter(isValeConfig)).filter(
    (path, _, all) =>
      !all.some((outer) => isUnderFolder(folderOf(outer), folderOf(path))) ||
      unlessUnreadable(() => {
        const reading = new Reading(path, given);
        readValeConfig(given.text(path), reading);
        return reading.finish().wordLists!.length > 0;
      }),
  );
  return [...vale, ...configs, ...prh.filter((path) => !named.has(path))].map((path) => ({ path }));
}

/** Drops the configs in test folders below another config. A project that writes rules has one for each test. */
function withoutTrials(configs: string[]): string[] {
  const isTrialUnder = (outer: string, path: string): boolean =>
    isUnderFolder(folderOf(outer), folderOf(path)) && isTestFile(path.slice(folderOf(outer).length + 1));
  return configs.filter((path) => !configs.some((outer) => isTrialUnder(outer, path)));
}
