/** Works out which programming language a file is in. */
import { baseName } from '../../../text/paths';
import type { FileTraits } from '../format';
import { CODE_LANGUAGES, SHELL, TOOL_FILE, type CodeLanguage } from './languages';

interface LinguistEntry {
  name: string;
  type: string;
  filenames?: string[];
  interpreters?: string[];
}

/** Lists for pip, which Linguist knows by a few exact names only. */
const REQUIREMENTS = /(?:^|[-_.])(?:requirements|constraints)(?:[-_.].*)?\.txt$/;
const BUILD_FILE_VARIANT = /^(Dockerfile|Makefile)\.(?!txt$)/;
const MOST_SHEBANG_WORDS = 10;

const BY_NAME = new Map(CODE_LANGUAGES.flatMap((language) => language.names.map((name) => [name, language] as const)));
let linguist: Record<'filenames' | 'interpreters', Map<string, CodeLanguage | undefined>> | undefined;

export function codeLanguageOf({ name, extension, languageId, shebang }: FileTraits): CodeLanguage | undefined {
  // The extension comes first: without a Svelte extension installed, VS Code calls a .svelte file plain text.
  const stated = BY_NAME.get(extension) ?? BY_NAME.get(languageId);
  if (stated) return stated;
  if (shebang !== undefined) return interpretedBy(shebang);
  if (REQUIREMENTS.test(name)) return TOOL_FILE;
  const variant = BUILD_FILE_VARIANT.exec(name);
  if (variant) return BY_NAME.get(variant[1]!.toLowerCase());
  const isNamed = extension === 'txt' || (extension === '' && name !== '' && !name.startsWith('.'));
  return isNamed ? knownToLinguist().filenames.get(name) : undefined;
}

/**
 * The language of a `#!` line. The interpreter may come after `env` and its options, and may have a version in its
 * name.
 */
function interpretedBy(shebang: string): CodeLanguage | undefined {
  const programs = shebang
    .slice(2)
    .split(/\s+/, MOST_SHEBANG_WORDS)
    .map((word) => /^[a-z]*/.exec(baseName(word))![0]);
  return programs.map((program) => knownToLinguist().interpreters.get(program)).find((language) => language);
}

function knownToLinguist(): NonNullable<typeof linguist> {
  if (linguist) return linguist;
  linguist = { filenames: new Map(), interpreters: new Map() };
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- A bundle of its own, which few files need.
  for (const entry of Object.values(require('linguist-languages') as Record<string, LinguistEntry>)) {
    if (entry.type === 'prose') continue;
    const language = BY_NAME.get(entry.name.toLowerCase());
    // Skip the shell scripts that Linguist knows by name, such as `gradlew`, since they are generated or personal.
    if (language !== SHELL)
      for (const name of entry.filenames ?? []) linguist.filenames.set(name, language ?? TOOL_FILE);
    if (!language) continue;
    for (const name of entry.interpreters ?? []) linguist.interpreters.set(name, language);
  }
  return linguist;
}
