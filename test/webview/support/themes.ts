/** What the editor adds to a webview: default styles, and a theme. test/editor holds the record to the real editor. */
import fs from 'node:fs';
import path from 'node:path';

export const STYLES_RECORD = path.join(import.meta.dirname, 'editor-styles.json');

/** Each theme's kind, which the editor makes a class of the page's body. */
export const THEMES = {
  'Light Modern': 'vscode-light',
  'Dark Modern': 'vscode-dark',
  'Default High Contrast': 'vscode-high-contrast',
};

/** These are Linux's. They are not in the record, as they differ between systems. */
const FONTS = {
  '--vscode-font-family': 'system-ui, "Ubuntu", "Droid Sans", sans-serif',
  '--vscode-font-weight': 'normal',
  '--vscode-font-size': '13px',
  '--vscode-editor-font-family': '"Droid Sans Mono", monospace',
};

const recorded = () => JSON.parse(fs.readFileSync(STYLES_RECORD, 'utf8'));

export function editorStyles(theme = 'Light Modern') {
  const { defaultStyles, colours } = recorded();
  const variables = Object.entries({ ...FONTS, ...colours[theme] }).map(([name, value]) => `${name}: ${value};`);
  return `${defaultStyles} :root { ${variables.join(' ')} }`;
}
