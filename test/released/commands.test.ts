import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { readHelp } from './help';
import { expectAll, released } from './surface';

const { everywhere, commands } = released('commands');

// Help names only the first alias, so each is tried. Asking by its aliases, where it has some, saves a start.
const spellings = commands.flatMap((entry) =>
  (entry.aliases?.map((alias) => entry.command.replace(/\S+$/, alias)) ?? [entry.command]).map((line) => [line, entry]),
);

test.each(spellings)('%s has its arguments and flags', async (line, { command, needs, takes }) => {
  const [bin, ...words] = line.split(' ');
  const today = readHelp((await terminal().run([...words, '--help'], { bin })).stdout);
  expect(today.command).toBe(command);
  expectAll([...everywhere, ...takes], today.takes);
  expect(today.needs, 'required arguments').toBeLessThanOrEqual(needs);
});

test('setup has its templates', async () => {
  const templates = (await terminal().run(['setup', '--list-templates', '--json'])).json();
  const ids = templates.map(({ id }) => id);
  expectAll(released('templates'), ids);
});
