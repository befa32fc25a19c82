/** What the tools call their files. */
import { baseName } from '../../../text/paths';

export function isValeConfig(path: string): boolean {
  return /vale.*\.ini$|^[._]vale$/i.test(baseName(path));
}

export function isVocabulary(path: string): boolean {
  return /^(?:accept|reject)\.txt$/i.test(baseName(path));
}

export function isTextlintConfig(path: string): boolean {
  return /^\.?textlintrc(?:\.|$)/i.test(baseName(path));
}

export function isYaml(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}

export function isScript(path: string): boolean {
  return /\.[cm]?[jt]s$/i.test(path);
}
