import { expect, test } from 'vitest';
import { MARKDOWN } from '../../server/src/core/documents/formats/markdown/index';
import { findingsIn } from '../../server/src/core/features/diagnostics/findings';
import { linkAll } from '../../server/src/core/features/links/link-terms';
import { replaceTerms } from '../../server/src/core/features/terms/replace';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { Analysis } from '../../server/src/core/match/analysis';

const TEXT = 'The lorry has a voucher. Run npm install, then npx foo.';
const FILES = { truck: '# truck\n\navoid:: lorry', voucher: '# voucher' };
const rule = (from, to) => ({ from: [from.split(' ')], to: to.split(' '), flags: [], file: 'rule.md' });

/** A page all of whose prose has the limit. */
function page(limit) {
  const read = (text) => {
    const structure = MARKDOWN.read(text);
    for (const { runs } of structure.blocks) for (const run of runs) run.limit = limit;
    return structure;
  };
  const graph = buildGraph(Object.entries(FILES).map(([name, text]) => parseGraphFile(`/w/kg/${name}.md`, text)));
  return new Analysis({ text: TEXT, path: '/w/a.md', format: { ...MARKDOWN, read } }, graph, {
    root: '/w',
    linkFormat: 'markdown',
    severities: {},
    graphFolders: ['/w/kg'],
    rewriteRules: [rule('npm install', 'bun add'), rule('npx', 'run:x')],
    fileExists: () => true,
  });
}

test.each([
  [undefined, 'The [[truck]] has a [[voucher]]. Run bun add, then run:x foo.', 1, 1],
  ['words-only', 'The truck has a voucher. Run npm install, then npx foo.', 1, 0],
  ['read-only', TEXT, 0, 0],
])('replace, fixes and links keep to the limit %s', (limit, replaced, fixes, links) => {
  const analysis = page(limit);
  expect(replaceTerms(analysis, 'wiki').result).toBe(replaced);
  expect(
    findingsIn(analysis)
      .find(({ code }) => code === 'avoided-term')
      .fixes(),
  ).toHaveLength(fixes);
  expect(linkAll(analysis)).toHaveLength(links);
});
