/** The text of the small scripts that start our commands. */

const MARK = 'Written by the Terraphim Lens extension, which renews it after each update.';

const MOVED = 'Error: Terraphim Lens was updated or removed. Open your editor once, then try again.';

export interface Launch {
  /** The editor's own program. Should it be gone, the `node` on PATH stands in. */
  runtime: string;
  script: string;
  variables: Record<string, string>;
}

export function shellScript({ runtime, script, variables }: Launch): string {
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    '#!/bin/sh',
    `# ${MARK}`,
    `runtime=${quoted(runtime)}`,
    `script=${quoted(script)}`,
    '[ -x "$runtime" ] || runtime=node',
    `[ -f "$script" ] || { echo '${MOVED}' >&2; exit 1; }`,
    ...Object.entries(variables).map(([name, value]) => `export ${name}=${quoted(value)}`),
    'exec "$runtime" "$script" "$@"',
    '',
  ].join('\n');
}

export function batchFile({ runtime, script, variables }: Launch): string {
  const escaped = (text: string): string => text.replaceAll('%', '%%');
  const set = Object.entries({ ...variables, runtime, script }).map(
    ([name, value]) => `set "${name}=${escaped(value)}"`,
  );
  return [
    '@echo off',
    `rem ${MARK}`,
    'setlocal',
    // The file is UTF-8, which matters only in a path such as C:\Users\Zoë.
    ...(/[^ -~]/.test(set.join('')) ? ['chcp 65001 >nul <nul'] : []),
    ...set,
    'if not exist "%runtime%" set "runtime=node"',
    `if not exist "%script%" (echo ${MOVED} >&2 & exit /b 1)`,
    '"%runtime%" "%script%" %*',
    '',
  ].join('\r\n');
}
