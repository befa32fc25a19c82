import { describe, expect, it } from 'vitest';
import { documentFormatOf } from '../../server/src/core/documents/formats/index';
import { GUESSED_TEXT } from '../../server/src/core/documents/formats/plain-text';
import { planRename } from '../../server/src/core/features/authoring/relocation';
import { relocationEdits } from '../../server/src/core/features/authoring/relocation-edits';
import { findingsIn } from '../../server/src/core/features/diagnostics/findings';
import { linkAll } from '../../server/src/core/features/links/link-terms';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { Analysis } from '../../server/src/core/match/analysis';
import { applyEdits } from '../../server/src/core/text/span';

/** The page `docs/a.md` of a project whose `kg` folder holds these files. */
function page(text, files, root = '/w') {
  const base = root.replace(/\/$/, '');
  const graph = buildGraph(Object.entries(files).map(([name, source]) => parseGraphFile(`${base}/kg/${name}`, source)));
  const path = `${base}/docs/a.md`;
  return new Analysis({ text, path, format: documentFormatOf(path) }, graph, {
    root,
    linkFormat: 'markdown',
    severities: {},
    graphFolders: [`${base}/kg`],
    fileExists: (file) => graph.file(file) !== undefined,
  });
}

const messages = (analysis) => findingsIn(analysis).map(({ code, message }) => `${code}: ${message}`);
const linked = (analysis) => analysis.conceptLinks.map(({ concepts }) => concepts[0].name);

describe.each(['.md', '.markdown'])('a concept file that ends in %s', (ending) => {
  const files = {
    [`truck${ending}`]: '# Truck',
    [`money${ending}`]: '## Voucher\nsynonyms:: coupon\n## Invoice\nsynonyms:: bill',
  };

  it('is missed by a link, in any case', () => {
    const text = `[a](../kg/van${ending}) [b](../kg/CAR${ending.toUpperCase()}) [c](../kg/money${ending}#refund)`;
    expect(messages(page(text, files))).toEqual(
      ['van', 'CAR', 'refund'].map((name) => `broken-link: The glossary has no “${name}”.`),
    );
  });

  it('is not looked for outside the glossary, nor behind a picture', () => {
    expect(messages(page(`[a](van${ending}) [b](../kg/van.png)`, files))).toEqual([]);
  });

  it('is linked, and renamed, with or without its ending', () => {
    const analysis = page(`[a](../kg/truck${ending}) [b](../kg/truck) [[truck${ending}]]`, files);
    expect(linked(analysis)).toEqual(['Truck', 'Truck', 'Truck']);
    const { edits } = relocationEdits(analysis, planRename(analysis.graph.named('Truck'), 'Van'));
    expect(applyEdits(analysis.text, edits)).toBe(`[a](../kg/van${ending}) [b](../kg/van) [[van${ending}]]`);
  });
});

describe('a merge conflict', () => {
  const conflict = (ours, theirs, ancestor) =>
    ['<<<<<<< HEAD', ours, ...(ancestor ? ['||||||| base', ancestor] : []), '=======', theirs, '>>>>>>> main'].join(
      '\n',
    );
  const read = (text, name = 'truck.md') => {
    const { concepts, faults } = parseGraphFile(`/w/kg/${name}`, text);
    const terms = concepts.map(({ name, description, trueSynonyms }) => [name, description, ...trueSynonyms]);
    return { terms, lines: faults?.map(({ line }) => line) };
  };

  it('is a fault that says what to do', () => {
    expect(parseGraphFile('/w/kg/truck.md', conflict('a', 'b')).faults).toEqual([
      { line: 0, cause: expect.stringMatching(/^has a merge conflict; .* delete the <<<<<<</) },
    ]);
  });

  it.each([
    ['in a description', `# Truck\n\n${conflict('Ours.', 'Theirs.')}`, 2, ['Truck', 'Ours.']],
    ['with no heading', conflict('Ours.', 'Theirs.'), 0, ['truck', 'Ours.']],
    ['in the heading', `${conflict('# Truck', '# Lorry')}\n\nBig.`, 0, ['Truck', 'Big.']],
    ['in a list', `# Truck\nsynonyms::\n${conflict('- rig', '- semi', '- old')}`, 2, ['Truck', '', 'rig', 'semi']],
    [
      'in front matter',
      `---\n${conflict('aliases: rig', 'aliases: semi')}\n---\n# Truck`,
      1,
      ['Truck', '', 'rig', 'semi'],
    ],
    ['over the start of a fence', `# Truck\n${conflict('```js', '```ts')}\n\`\`\`\nBig.`, 1, ['Truck', 'Big.']],
    ['that has lost its opener', 'Ours.\n=======\nTheirs.\n>>>>>>> main', 1, ['truck', 'Ours.']],
    ['with longer markers', '<<<<<<<<< a\nOurs.\n=========\nTheirs.\n>>>>>>>>> b', 0, ['truck', 'Ours.']],
  ])('leaves no marker in a concept: %s', (_, text, line, concept) => {
    for (const saved of [text, text.replaceAll('\n', '\r\n')])
      expect(read(saved)).toEqual({ terms: [concept], lines: [line] });
  });

  it('keeps the rows of a glossary together', () => {
    const text = `| Term | Meaning |\n|---|---|\n${conflict('| Truck | Big |', '| Van | Small |')}\n| Cart | Slow |`;
    const { terms, lines } = read(text, 'glossary.md');
    expect([terms.map(([name]) => name), lines]).toEqual([['Truck', 'Van', 'Cart'], [2]]);
  });

  it('is not seen in a code fence, nor in an underlined heading', () => {
    const text = `Trailer\n=======\n\nTowed.\n\n\`\`\`\n${conflict('a', 'b')}\n\`\`\``;
    expect(read(text)).toEqual({ terms: [['Trailer', 'Towed.']], lines: undefined });
  });
});

describe.each(['//server/share/w', '//server/share/', 'c:/w', 'c:/', '/'])('a project at %s', (root) => {
  const files = { 'truck.md': '# Truck', 'voucher.md': '# Voucher\nurl:: ../docs/money.md' };

  it('resolves links to concepts', () => {
    const analysis = page('[a](../kg/truck.md) [b](/kg/truck.md) [c](money.md) [d](../kg/van.md)', files, root);
    expect(linked(analysis)).toEqual(['Truck', 'Truck', 'Voucher']);
    expect(messages(analysis)).toEqual(['broken-link: The glossary has no “van”.']);
  });

  it('writes links to them', () => {
    const analysis = page('The truck has a voucher.', files, root);
    expect(applyEdits(analysis.text, linkAll(analysis))).toBe('The [truck](../kg/truck.md) has a [voucher](money.md).');
  });
});

it('reads a file with no extension as its #! line says', () => {
  const formatOf = (text, languageId = 'plaintext') => documentFormatOf('/w/bin/run', languageId, text);
  expect(formatOf('#!/usr/bin/env bash\n')).toBe(documentFormatOf('run.sh'));
  expect(formatOf('#!/usr/bin/env python3\n')).toBe(documentFormatOf('run.py'));
  expect(formatOf('#!/usr/bin/awk -f\n')).toBeUndefined();
  expect(formatOf('#!/usr/bin/env python\n', 'python')).toBe(documentFormatOf('run.py'));
  expect(formatOf('Run it.')).toBe(GUESSED_TEXT);
});
