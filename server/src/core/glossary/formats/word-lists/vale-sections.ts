/** Which of Vale's rules the sections of its config turn on, and for which documents. */
import picomatch from 'picomatch/posix';
import { extensionOf } from '../../../text/paths';
import { itemsNamed, settingsNamed, type IniSection, type Setting } from './ini';

const NOT_GLOBS = ['', 'formats', 'asciidoctor'];

export class ValeSections {
  /** The sections in the order that they apply: `[*]` first, wherever it is written. A later one overrides. */
  readonly #sections: (IniSection & { matches: (path: string) => boolean })[];
  readonly #formats: Setting[];

  constructor(sections: IniSection[]) {
    this.#sections = sections
      .filter(({ name }) => !NOT_GLOBS.includes(name))
      .toSorted((a, b) => Number(b.name === '*') - Number(a.name === '*'))
      .map((section) => ({ ...section, matches: matcherOf(section.name) }));
    this.#formats = sections.flatMap(({ name, settings }) => (name === 'formats' ? settings : []));
  }

  get settings(): Setting[] {
    return this.#sections.flatMap(({ settings }) => settings);
  }

  /** Each style that the config uses, with the first setting that mentions it. */
  get styles(): Map<string, Setting> {
    const styles = new Map<string, Setting>();
    const ofRules = this.settings.flatMap((setting) =>
      setting.key.includes('.') && isOn(setting.value) ? { ...setting, value: setting.key.split('.')[0]! } : [],
    );
    for (const setting of [...itemsNamed(this.settings, 'BasedOnStyles'), ...ofRules])
      if (!styles.has(setting.value)) styles.set(setting.value, setting);
    return styles;
  }

  /** The settings of rules that Vale would silently take for `NO`. */
  get unclear(): Setting[] {
    return this.settings.filter(({ key, value }) => key.includes('.') && !isOn(value) && value.toLowerCase() !== 'no');
  }

  /** What the config says of a rule for that document: `YES` or a level. Undefined if it is off. */
  stateAt(rule: string, path: string): string | undefined {
    const extension = extensionOf(path).slice(1);
    const format = extension && settingsNamed(this.#formats, extension).at(-1)?.value;
    const paths = format ? [path, path.slice(0, -extension.length) + format] : [path];
    return stateIn(
      this.#sections.filter(({ matches }) => paths.some(matches)),
      rule,
    );
  }

  /** Every state that some document may give the rule. */
  statesOf(rule: string): string[] {
    const general = this.#sections.filter(({ name }) => name === '*');
    return this.#sections.flatMap((section) => stateIn([...general, section], rule) ?? []);
  }
}

function stateIn(sections: IniSection[], rule: string): string | undefined {
  const [style] = rule.split('.');
  const own = sections.flatMap(({ settings }) => settings).findLast(({ key }) => key === rule)?.value;
  if (own !== undefined) return isOn(own) ? own.toLowerCase() : undefined;
  const based = sections.findLast(({ settings }) => settingsNamed(settings, 'BasedOnStyles').length > 0);
  return itemsNamed(based?.settings ?? [], 'BasedOnStyles').some(({ value }) => value === style) ? 'yes' : undefined;
}

function isOn(value: string): boolean {
  return ['yes', 'suggestion', 'warning', 'error'].includes(value.toLowerCase());
}

/** In Vale, `*` also crosses folders, unless the glob has a `**`. */
function matcherOf(glob: string): (path: string) => boolean {
  const matches = picomatch(glob, { bash: !glob.includes('**'), dot: true, posix: true, noextglob: true });
  return (path) => matches(path);
}
