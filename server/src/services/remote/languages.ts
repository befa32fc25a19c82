import * as linguist from 'linguist-languages';

export interface Languages {
  /** The names as GitHub and grep.app spell them. grep.app is case-sensitive about them. */
  names: string[];
  extensions: string[];
  /** The `names` that we did not recognise, and pass on as the user typed them. */
  unknown: string[];
}

interface Language {
  name: string;
  aliases?: readonly string[];
  extensions?: readonly string[];
}

/** grep.app still keeps JSX apart, though GitHub no longer does. */
const LANGUAGES: Language[] = [{ name: 'JSX', extensions: ['.jsx'] }, ...Object.values(linguist)];
const DIALECTS: Record<string, string> = { TypeScript: 'TSX', JavaScript: 'JSX' };

/** Reads a filter such as `typescript`, `py` or `Svelte, CSS`. */
export function resolveLanguages(filter = ''): Languages {
  const typed = filter.split(/[,;]/).flatMap((name) => name.trim() || []);
  const known = typed
    .flatMap((name) => findLanguage(name) ?? [])
    .flatMap((language) => [language, ...LANGUAGES.filter(({ name }) => name === DIALECTS[language.name])]);
  const unknown = typed.filter((name) => !findLanguage(name));
  return {
    names: [...new Set([...known.map(({ name }) => name), ...unknown])],
    extensions: known.flatMap(({ extensions }) => extensions ?? []),
    unknown,
  };
}

function findLanguage(typed: string): Language | undefined {
  const lower = typed.toLowerCase().replace(/^\./, '');
  return (
    LANGUAGES.find(({ name }) => name.toLowerCase() === lower) ??
    LANGUAGES.find(({ aliases }) => aliases?.includes(lower)) ??
    LANGUAGES.find(({ extensions }) => extensions?.[0] === `.${lower}`)
  );
}
