/** Vale's INI. The usual libraries drop lines and repeated keys, and take a dot in a glob for a subsection. */
import type { Line } from './reading';

export interface Setting extends Line {
  key: string;
  value: string;
}

export interface IniSection {
  /** Empty for the settings above the first header. */
  name: string;
  settings: Setting[];
}

export function parseIni(text: string, path: string): IniSection[] {
  const sections: IniSection[] = [{ name: '', settings: [] }];
  const lines = text.split(/\r\n?|\n/);
  for (let index = 0; index < lines.length; index++) {
    const line = index;
    let written = lines[index]!.trim();
    if (/^[#;]/.test(written)) continue;
    while (written.endsWith('\\') && index + 1 < lines.length) written = written.slice(0, -1) + lines[++index]!.trim();
    written = written.split(/\s[#;]/)[0]!.trim();
    const sign = written.search(/[=:]/);
    if (written.startsWith('[')) sections.push({ name: written.slice(1, written.lastIndexOf(']')), settings: [] });
    else if (sign > 0) {
      const value = written.slice(sign + 1).trim();
      const key = written.slice(0, sign).trim();
      sections.at(-1)!.settings.push({ key, value: value.replace(/^(["'`])(.*)\1$/, '$2'), path, line });
    }
  }
  return sections;
}

/** Every setting with this key, in any letter case. */
export function settingsNamed(settings: Setting[], key: string): Setting[] {
  return settings.filter((setting) => setting.key.toLowerCase() === key.toLowerCase());
}

/** The items of all the lists under that key, each as a setting of its own. */
export function itemsNamed(settings: Setting[], key: string): Setting[] {
  return settingsNamed(settings, key).flatMap((setting) =>
    setting.value.split(/(?<!\\),/).flatMap((item) => (item.trim() ? { ...setting, value: item.trim() } : [])),
  );
}
