import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { matcherOf } from '../../server/src/core/match/graph-matcher';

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

describe.each([
  [['templates/frontend/kg'], 18],
  [['templates/rust/kg'], 15],
  [['templates/python/kg'], 15],
  [['templates/glossary'], 10],
  [['examples/kg', 'examples/kg/shop', 'examples/kg/checklists'], 22],
])('the graph in %j', (folders, count) => {
  const pages = folders.flatMap((folder) => Object.entries(pagesIn(folder)));
  const graph = buildGraph(pages.map(([name, text]) => parseGraphFile(name, text)));

  test(`describes ${count} concepts`, () => {
    expect(graph.concepts.map(({ description }) => description !== '')).toEqual(Array(count).fill(true));
  });

  test('relates only concepts that exist', () => {
    expect(graph.concepts.flatMap(({ related }) => related).filter((name) => !graph.named(name))).toEqual([]);
  });

  test('has no term that cannot be found', () => {
    expect(graph.terms.map(({ text }) => text).filter((text) => !matcherOf(graph).whole(text))).toEqual([]);
  });
});
