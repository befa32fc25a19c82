import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** The Markdown files directly inside a folder, by name. */
function pagesIn(folder: string) {
  const names = readdirSync(join(root, folder)).filter((name) => name.endsWith('.md'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(root, folder, name), 'utf8')]));
}

describe('the example project', () => {
  test.each([
    ['examples/kg', 'templates/frontend/kg', 18],
    ['examples/kg/checklists', 'templates/checklists', 2],
  ])('%s is an exact copy of %s', (copy, template, count) => {
    expect(Object.keys(pagesIn(template))).toHaveLength(count);
    expect(pagesIn(copy)).toEqual(pagesIn(template));
  });
});
