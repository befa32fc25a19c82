import { expect, it } from 'vitest';
import { startEditor } from '../support/editor';
import { gate, RULE, RULE_FILE } from './support';

it('check flags commands in scripts, shell blocks and package.json, and --fix leaves them', async () => {
  const files = {
    'setup.sh': '# npm install a\necho npm install b\r\ncd web && npm install c\r\n',
    'guide.md': 'Run npm install a.\n\n```console\n$ npm i b\nnpm install c\n```\n\n```js\nnpm install d\n```\n',
    'package.json': '{ "description": "npm i a",\n"scripts": { "b": "echo \\"é\\" && npm i b" } }',
  };
  const { run, read } = gate({ [RULE_FILE]: RULE, ...files });
  const { stdout, code } = await run(['check', '--fix']);
  expect(stdout.match(/^\S+:\d+:\d+/gm)).toEqual(['guide.md:4:3', 'package.json:2:34', 'setup.sh:3:11']);
  expect(code).toBe(1);
  expect(Object.keys(files).map(read)).toEqual(Object.values(files));
});

it.each([
  ['a.sh', 'sudo npm  in$0stall zod # npm i', 'sudo bun  add zod # npm i'],
  ['a.md', '> ```sh\n> np$0m i zod\n> ```\n', '> ```sh\n> bun add zod\n> ```\n'],
  [
    'package.json',
    '{ "scripts": { "a": "echo \\"\\" && yarn a$0dd b" } }',
    '{ "scripts": { "a": "echo \\"\\" && bun add b" } }',
  ],
])('the editor fixes the command in %s', async (name, before, after) => {
  const editor = await startEditor({ [RULE_FILE]: RULE });
  expect((await editor.actions(before, name))['Change to “bun add”']).toBe(after);
});
