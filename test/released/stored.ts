/** Lays out the files that 1.0 left behind, as an upgrade would find them. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { terminal } from '../support/cli';
import { startGrepApp } from '../support/remote-servers';
import { startModel } from '../support/scripted-model';
import { tempFolder, writeFiles } from '../support/server';

const STORED = path.join(import.meta.dirname, '1.0/stored');
const REMOTE_CODE = [{ repo: 'acme/shop', path: 'invoice.py', text: 'class Invoice: pass\n', licence: 'MIT' }];
const OTHER_HOSTS = /https:\/\/query\.rs|http:\/\/localhost:7280|http:\/\/127\.0\.0\.1:11434/g;

/** A folder's files, by name. `dot-` stands for a dot, so that git and editors do not take them for their own. */
export function storedIn(folder, fill = (text) => text) {
  const entries = fs.readdirSync(path.join(STORED, folder), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
  const nameOf = (file) => slashed(path.relative(path.join(STORED, folder), file)).replaceAll('dot-', '.');
  return Object.fromEntries(files.map((file) => [nameOf(file), fill(fs.readFileSync(file, 'utf8'))]));
}

export const slashed = (file) => file.replaceAll(path.sep, '/');

/** A terminal in the stored project and home. Each host that they name becomes a stand-in on loopback. */
export async function storedProject(replies = []) {
  const [root, home] = [tempFolder(), tempFolder()];
  const [model, grepApp] = [await startModel(replies), await startGrepApp(REMOTE_CODE)];
  const places = { project: slashed(root), home: slashed(home), installed: '/opt/old', model: model.url };
  const fill = (text) =>
    text
      .replaceAll('https://grep.app', grepApp.url)
      .replace(OTHER_HOSTS, model.url)
      .replace(/\{\{(\w+)\}\}/g, (_, name) => places[name]);
  writeFiles(home, storedIn('home', fill));
  const env = { XDG_DATA_HOME: path.join(home, '.local/share'), SHOP_MODEL_KEY: 'not-a-key' };
  return { ...terminal(storedIn('project', fill), { root, home, env }), env, places, model, grepApp };
}

/** The evaluated repository. Baselines and reports name its commits, so all that goes into their ids is fixed. */
export function storedRepository() {
  const shell = terminal();
  const env = { PATH: process.env.PATH, HOME: shell.home, GIT_CONFIG_NOSYSTEM: '1' };
  for (const who of ['GIT_AUTHOR', 'GIT_COMMITTER']) {
    env[`${who}_NAME`] = 'Test';
    env[`${who}_EMAIL`] = 'test@example.com';
    env[`${who}_DATE`] = '2025-01-01T00:00:00Z';
  }
  const git = (...args) => execFileSync('git', args, { cwd: shell.root, env });
  git('init', '--quiet', '--initial-branch=main', '--object-format=sha1', '--template=');
  for (const side of ['before', 'after']) {
    shell.write(storedIn(`evaluate/${side}`));
    git('add', '--all');
    git('commit', '--quiet', '--message', side);
  }
  shell.write(storedIn('evaluate/untracked'));
  return shell;
}
