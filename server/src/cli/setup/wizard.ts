import { createInterface } from 'node:readline/promises';
import { ROLE_TEMPLATES, type RoleTemplate } from '../../services/setup/role-templates';
import { CommandFailure, EXIT } from '../support/failure';
import { note } from '../support/output';

export function templateLines(numbered = false): string[] {
  const width = Math.max(...ROLE_TEMPLATES.map(({ id }) => id.length));
  return ROLE_TEMPLATES.map(
    ({ id, summary, folder }, index) =>
      `${numbered ? `${index + 1}.`.padStart(4) : ' '} ${id.padEnd(width)}  ${summary}` +
      (folder === null && !numbered ? ' (needs --path)' : ''),
  );
}

export async function askTemplate(): Promise<RoleTemplate> {
  templateLines(true).forEach(note);
  for (;;) {
    const answer = await ask(`Template (1 to ${ROLE_TEMPLATES.length}): `);
    const template = ROLE_TEMPLATES.find(({ id }, index) => [id, `${index + 1}`].includes(answer));
    if (template) return template;
    note('Type one of the numbers or names above.');
  }
}

/** Asks until `accept` takes the answer without throwing. */
export async function askFolder(usual: string, accept: (answer: string) => string): Promise<string> {
  for (;;) {
    const answer = (await ask(`Folder to search [${usual}]: `)) || usual;
    try {
      return accept(answer);
    } catch (error) {
      note((error as Error).message);
    }
  }
}

export async function confirm(question: string): Promise<boolean> {
  return /^y(?:es)?$/i.test(await ask(`${question} [y/N]: `));
}

async function ask(question: string): Promise<string> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const left = new Promise<undefined>((resolve) => prompt.once('close', () => resolve(undefined)));
  const answer = await Promise.race([prompt.question(question).catch(() => undefined), left]);
  prompt.close();
  if (answer !== undefined) return answer.trim();
  note('');
  throw new CommandFailure('Setup was cancelled. Nothing was changed.', EXIT.interrupted);
}
