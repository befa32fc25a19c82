import fs from 'node:fs';
import path from 'node:path';
import { terminal } from '../support/cli';

export const RULE_FILE = '.terraphim/rewrite/bun install.md';
export const RULE = '# bun add\n\nsynonyms:: npm install, yarn install, pnpm install, npm i, yarn add, pnpm add\n';

/** The files of a starter set, as a project holds them. */
export function starter(name) {
  const folder = path.resolve(import.meta.dirname, '../../templates/rewrite', name);
  return Object.fromEntries(
    fs.readdirSync(folder).map((file) => [`.terraphim/rewrite/${file}`, fs.readFileSync(`${folder}/${file}`, 'utf8')]),
  );
}

export const plainCall = (command) => ({ tool_name: 'Bash', tool_input: { command } });

export const claudeCall = (command) => ({ session_id: 's', hook_event_name: 'PreToolUse', ...plainCall(command) });

export const guardFile = (...rules) => JSON.stringify({ version: 1, rules });

export const rewriteRule = (to, from, more = {}) => ({
  to: to.split(' '),
  from: from.map((command) => command.split(' ')),
  flags: ['-D'],
  file: 'rule.md',
  ...more,
});

/** A project to send tool calls to. The commands in them are only ever read. */
export function gate(files = { [RULE_FILE]: RULE }, options = {}) {
  const shell = terminal(files, options);
  const hook = (call, flags = [], { type = 'pre-tool-use', spawned = false, ...more } = {}) =>
    (spawned ? shell.spawn : shell.run)(['hook', '--hook-type', type, ...flags], {
      input: JSON.stringify(call),
      ...more,
    });
  return {
    ...shell,
    hook,
    rewritten: async (command, flags = [], more = {}) =>
      (await hook(plainCall(command), ['--rewrite', ...flags], more)).json().tool_input.command,
    verdict: async (command, flags = [], more = {}) =>
      (await shell.run(['guard', '--json', ...flags], { input: command, ...more })).json(),
  };
}
