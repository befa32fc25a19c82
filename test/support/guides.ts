/**
 * Follows a page of the manual as its reader would, in one shell that starts in a clone.
 *
 * In a `console` block, a line that starts with `$ ` is a command, and the lines below it are its output. A line `…`
 * stands for any number of lines. A block that is marked `file=PATH` is saved under that path.
 */
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { AGENT, tempFolder } from './server';

const ROOT = path.resolve(import.meta.dirname, '../..');
const BLOCK = /^```(?:console|\w+ file=(\S+))\n([^]*?)^```$/gm;
const COMMAND_AND_OUTPUT = /^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm;

/** The guide that needs OpenSearch, which `npm run test:real` follows. */
export const SEARCH_GUIDE = 'docs/guides/search-many-repositories.md';

/**
 * Fails unless each command prints what the page shows. Vitest's `-u` writes the true output into the page.
 * `actual` gives, for a text of the page such as an address, what stands in its place during the test.
 */
export async function expectGuideToBeTrue(page, actual = {}) {
  const file = path.join(ROOT, page);
  const text = fs.readFileSync(file, 'utf8');
  const outputs = await outputsOf(scriptOf(text), actual);
  expect(outputs).not.toEqual([]);

  const withTrueOutput = (_, command, shown) => {
    const printed = outputs.shift();
    return `$ ${command}\n${isShownBy(printed, shown) ? shown : printed}`;
  };
  const trueText = text.replace(BLOCK, (block, savedAs, body) =>
    savedAs ? block : `\`\`\`console\n${body.replace(COMMAND_AND_OUTPUT, withTrueOutput)}\`\`\``,
  );
  await expect(trueText).toMatchFileSnapshot(file);
}

/** The script prints a NUL before each command, and keeps the last exit code for `echo $?`. */
function scriptOf(text) {
  const steps = Array.from(text.matchAll(BLOCK)).flatMap(([, savedAs, body]) =>
    savedAs
      ? `mkdir -p "$(dirname ${savedAs})"; cat > ${savedAs} <<'END_OF_FILE'\n${body}END_OF_FILE`
      : Array.from(body.matchAll(COMMAND_AND_OUTPUT), ([, command]) => `mark; ${command}`),
  );
  return ['exec 2>&1 </dev/null', `mark() { local code=$?; printf '\\0'; return $code; }`, ...steps, 'true'].join('\n');
}

async function outputsOf(script, actual) {
  const clone = tempFolder();
  fs.cpSync(`${ROOT}/examples`, `${clone}/examples`, { recursive: true });
  const home = tempFolder({ '.gitconfig': '[user]\nname = Test\nemail = test@example.com\n' });
  const bin = tempFolder();
  fs.symlinkSync(AGENT, `${bin}/terraphim-agent`);

  const pairs = Object.entries(actual);
  const toActual = (text) => pairs.reduce((all, [shown, real]) => all.replaceAll(shown, real), text);
  const toShown = (text) => [['~', home], ...pairs].reduce((all, [shown, real]) => all.replaceAll(real, shown), text);
  const env = { HOME: home, PATH: `${bin}${path.delimiter}${process.env.PATH}` };
  const { stdout } = await promisify(execFile)('bash', ['-c', toActual(script)], { cwd: clone, env });
  // A page has no spaces at the end of a line, and no empty line at the end of an output.
  const tidy = (output) => `${output.trimEnd()}\n`.replace(/ +$/gm, '').replace(/^\n$/, '');
  return toShown(stdout).split('\0').slice(1).map(tidy);
}

function isShownBy(printed, shown) {
  const literal = (part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${shown.split(/^…\n/m).map(literal).join('(?:.*\\n)*')}$`).test(printed);
}
