import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { expectAll, keysOfSchema, readJson, released } from './surface';

test('the extension has its id, programs, commands, views and settings', () => {
  const { publisher, name, bin, contributes } = readJson('../../package.json');
  const pinned = released('extension');
  // The extension's storage is found by its id, and installed hooks name the programs' files.
  expect({ id: `${publisher}.${name}`, bin }).toMatchObject({ id: pinned.id, bin: pinned.bin });
  const commands = contributes.commands.map(({ command }) => command);
  expectAll(pinned.commands, commands);
  const views = Object.values(contributes.views).flatMap((list) => list.map(({ id }) => id));
  expectAll(pinned.views, views);
  const sections = [contributes.configuration].flat().map(({ properties }) => properties);
  expect(Object.assign({}, ...sections)).toMatchObject(pinned.settings);
});

test("the config's schema has its keys and values", () => {
  expectAll(released('config-keys'), keysOfSchema(readJson('../../dist/config.schema.json')));
});

test('each diagnostic is reported under its code', async () => {
  const pinned = released('diagnostics');
  const shell = terminal(Object.assign({}, ...pinned.map(({ files }) => files)));
  const { findings } = (await shell.run(['check', '--hints', '--json'])).json();
  const label = ({ code, severity }) => `${code}: ${severity}`;
  expectAll(pinned.map(label), findings.map(label));
});
