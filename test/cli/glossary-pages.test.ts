import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { adopting, CHURN_IN_EACH_FORM } from '../support/glossary-pages';

it.each(['Sphinx', 'MyST', 'an AsciiDoc list'])('--link writes no Markdown link to %s', async (form) => {
  const [source, files] = CHURN_IN_EACH_FORM[form];
  const shell = terminal({ ...adopting(files, source), 'kg/plan.md': '# Plan', 'a.md': 'The churn rate of a plan.\n' });
  await shell.run(['check', '--link', 'a.md']);
  expect(fs.readFileSync(path.join(shell.root, 'a.md'), 'utf8')).toBe('The churn rate of a [plan](kg/plan.md).\n');
});
