import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { GLOSSARY } from '../support/glossary';
import { longTest } from '../support/long-test';

const role = (name, folder) => ({ name, kg: { knowledge_graph_local: { path: folder } }, haystacks: [] });
const config = (...roles) =>
  JSON.stringify({ selected_role: roles[0].name, roles: Object.fromEntries(roles.map((one) => [one.name, one])) });
const CONFIG = config(role('Shop', 'kg'), role('Zoo', '../zoo'));

// This suite comes first, as only a load brings Restricted Mode. Its first test trusts the folder, for all that follow.
useFolder({
  untrusted: true,
  files: {
    ...GLOSSARY,
    '../zoo/zookeeper.md': '# Zookeeper\n\navoid:: keeper, warden\n',
    '.terraphim/config.json': CONFIG,
    'notes.md': 'The chit is with the keeper or the warden.\n',
  },
});
const warnings = () => editor.warnings();
const status = () => editor.statusText();
const popUps = () => editor.page.locator('.notification-toast').allInnerTexts();

/** The language servers of this launch, whose extensions are installed in its own home. */
function serverIds() {
  return execFileSync('ps', ['-A', '-ww', '-o', 'pid=,args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(editor.session.home) && line.includes('terraphim-agent.js'))
    .map((line) => Number.parseInt(line));
}

async function crash() {
  await eventually(serverIds).toHaveLength(1);
  const [id] = serverIds();
  process.kill(id, 'SIGKILL');
  await eventually(serverIds).not.toContain(id);
}

test('in Restricted Mode the project’s own glossary works, and an outside one waits for trust', async () => {
  await editor.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  await editor.open('notes.md');
  await eventually(warnings).toBe(1);
  expect(await status()).toMatch(/^Shop · .*problem/);

  await editor.status.click();
  await editor.row(/trust/i).filter({ hasText: 'zoo' }).waitFor();
  await editor.picture('status-menu');
  await editor.pick('Manage Workspace Trust');
  await editor.page
    .getByRole('button', { name: /^Trust\b/ })
    .first()
    .click();
  await eventually(status).toBe('Shop · 3 concepts');
  await editor.press('Escape');
});

test('the status item switches roles', async () => {
  await editor.open('notes.md');
  await editor.status.click();
  await editor.pick('Select Role');
  await editor.pick('Zoo');
  await eventually(status).toBe('Zoo · 1 concept');
  await eventually(warnings).toBe(2);
});

test('after a crash the server comes back, with the same role and no pop-up', async () => {
  await crash();
  await editor.open('notes.md', '2:1');
  await editor.insert('Ask a warden.');
  await eventually(warnings).toBe(3);
  await eventually(status).toBe('Zoo · 1 concept');
  expect(await popUps()).toEqual([]);
});

longTest('a server that keeps crashing is reported in the status item, which restarts it', async () => {
  for (let crashes = 1; crashes < 5; crashes++) await crash();
  await eventually(status).toBe('Terraphim stopped');
  expect(await popUps()).toEqual([]);
  await editor.status.click();
  await editor.pick('Restart the Server');
  await eventually(status).toBe('Zoo · 1 concept');
  await eventually(warnings).toBe(3);
});

test('a broken config is named in the status item, and the last good one holds', async () => {
  editor.write({ '.terraphim/config.json': '{ "roles": ' });
  await eventually(status).toBe('Zoo · Glossary: 1 problem');
  expect(await warnings()).toBe(3);
  expect(await popUps()).toEqual([]);
  await editor.status.click();
  await editor.pick('config.json');
  await editor.expectText('{ "roles": ');
});

test('the config may have comments, and is checked against its schema', async () => {
  editor.write({ '.terraphim/config.json': '// Ours.\n{ "lens": { "exclude": 1 } }\n' });
  await editor.run('workbench.action.problems.focus');
  await editor.page.locator('.markers-panel').getByText('Incorrect type. Expected "array"').waitFor();
  expect(await editor.page.locator('.markers-panel').innerText()).not.toContain('Comments are not permitted');
});

test('a change of terraphim.configPath takes effect at once', async () => {
  editor.write({
    '.terraphim/config.json': CONFIG,
    'team.json': config(role('Sales', 'kg'), role('Support', 'kg')),
  });
  await editor.configure({ 'terraphim.configPath': 'team.json' });
  await eventually(status).toBe('Sales · 3 concepts');
  await eventually(serverIds).toHaveLength(1);
});
