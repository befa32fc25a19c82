import js from '@eslint/js';
import globals from 'globals';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

const source = ['client/**/*.{ts,tsx}', 'server/**/*.ts'];
const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const editor = { regex: '^vscode$|/client/', message: 'The server knows nothing of VS Code.' };
const protocol = { regex: '^vscode-language', message: 'Only a front door speaks the protocol.' };
const writing = {
  regex: '^(node:)?fs(/promises)?$',
  importNamePattern: '^(default$|(writeFile|appendFile|createWriteStream|copyFile|rename|truncate)(Sync)?$)',
  message: 'A file is written by host/write.ts alone, so that it is whole or refused.',
};

// The layers, and circles of imports, are for scripts/check-imports.mjs.
export default tseslint.config(
  { ignores: ['dist', 'examples', '.vscode-test', 'test-results', 'test/released/*/stored'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: source,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal[regex][raw.length>80]',
          message: 'Spell a long pattern out: use a word list, named parts, or `either`.',
        },
      ],
    },
  },
  { files: ['server/**'], rules: forbid(editor, writing) },
  { files: ['server/src/{project,services,agent,evaluate}/**'], rules: forbid(editor, protocol, writing) },
  { files: ['server/src/host/**'], rules: forbid(editor, protocol) },
  {
    files: ['server/src/core/**'],
    rules: {
      ...forbid(editor, protocol, {
        regex: `^(node:(?!path$)|(undici|${builtinModules.join('|')})$)`,
        message: 'The core has no disk or network.',
      }),
      'no-restricted-globals': ['error', 'process', 'fetch', 'Date', 'performance', 'setTimeout', 'setInterval'],
    },
  },
  {
    files: ['client/**'],
    rules: forbid(writing, {
      regex: '/server/(?!src/(protocol|host/write)$)',
      message: 'Of the server, the client imports only protocol/ and host/write.ts.',
    }),
  },
);
