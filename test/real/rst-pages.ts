/** Seeded random pages of reStructuredText. Each sentence has a word of its own, such as `w17`, by which it can be found. */

/** Made up, so that each is a clear mention. Only the first of each in a page is linked. */
export const TERMS = [...'bcdfghjklmnp'].flatMap((letter) => [`zor${letter}a`, `qui${letter} tul`, `倉${letter}庫`]);
/** One gets longer, and one shorter. */
export const RENAMED = { hoist: 'forklift', wagon: 'van' };

const PLACES = [
  ...[
    '¤',
    '¤',
    '¤',
    '¤',
    '¤',
    '(¤)',
    '"¤"',
    '¤,',
    "¤'s load",
    '¤-based',
    'a/¤',
    '[¤]',
    '¤:x',
    '¤*',
    '«¤»',
    '倉庫の¤です',
    '「¤」',
  ],
  ...['*¤*', '**¤**', '``¤``', '`¤`', ':code:`¤`', ':emphasis:`¤`', '`¤ <https://x.test/>`__', ':doc:`¤ </index>`'],
  ...['\\*¤', '2 * ¤', '*a*\\ ¤', '"*" ¤', '``*`` ¤', 'https://x.test/ ¤', '*open ¤', '`open ¤'],
];

const widthOf = (text) => text.length + (text.match(/[\u3000-\u9fff]/g) ?? []).length;
const padded = (text, width) => text + ' '.repeat(width - widthOf(text));
const indented = (lines, by) => lines.map((line) => line && ' '.repeat(by) + line);
const hanging = (marker, lines, by = marker.length) => [marker + lines[0], ...indented(lines.slice(1), by)];
const widest = (lines) => Math.max(...lines.map(widthOf));

export function randomPages(seed, count) {
  let state = seed;
  let serial = 0;
  const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: 1 + below(most) }, make);

  const term = () => pick(below(3) > 0 ? TERMS : Object.keys(RENAMED));
  const plain = () => `The ${term()} is at w${serial++}`;
  const sentence = () =>
    below(2) > 0 ? `${plain()}.` : `The ${pick(PLACES).replace('¤', `${term()}`)} is at w${serial++}.`;
  const paragraph = () =>
    some(2, sentence).flatMap((line) => (below(5) > 0 ? line : line.replace(' tul', '\ntul').split('\n')));
  const body = (depth) =>
    [paragraph(), ...some(2, () => block(depth)).slice(1)].flatMap((lines) => ['', ...lines]).slice(1);
  const items = (marker, depth, by = undefined) =>
    some(2, () => [...hanging(marker, body(depth), by), ''])
      .flat()
      .slice(0, -1);

  function table(isGrid) {
    const cell = () => (below(4) > 0 ? [sentence()] : pick([paragraph, () => [`${plain()}::`, '', `  ${plain()}`]])());
    const rows = [0, 1, 2].map(() => [isGrid ? cell() : [`${plain()}.`], cell()]);
    const widths = [0, 1].map((column) => widest(rows.flatMap((row) => row[column])) + below(6));
    const drawn = (cells) => (isGrid ? `| ${cells.join(' | ')} |` : cells.join('  ').trimEnd());
    const rule = (mark) =>
      isGrid
        ? `+${widths.map((width) => mark.repeat(width + 2)).join('+')}+`
        : drawn(widths.map((width) => '='.repeat(width)));
    const linesOf = (row) =>
      Array.from({ length: Math.max(...row.map(({ length }) => length)) }, (_, at) =>
        drawn(row.map((lines, column) => padded(lines[at] ?? '', widths[column]))),
      );
    const [head, second, third] = rows.map(linesOf);
    return [rule('-'), ...head, rule('='), ...second, ...(isGrid ? [rule('-')] : []), ...third, rule('-')];
  }

  const LEAVES = [
    paragraph,
    paragraph,
    () => [`${plain()}::`, '', ...indented([sentence(), '', sentence()], 1 + below(4))],
    () => [`${plain()}::`, '', `> ${sentence()}`, `> ${sentence()}`],
    () => [`>>> ${plain()}`, sentence()],
    () => ['.. code-block:: text', `   :caption: ${plain()}`, '', `   ${sentence()}`],
    () => [`.. ${plain()}`, `   ${sentence()}`],
    () => [`| ${sentence()}`, `|   ${sentence()}`, `  ${sentence()}`],
    () => [`.. rubric:: ${plain()}`],
    () => [`.. versionadded:: 1.0 ${sentence()}`],
    () => ['.. csv-table::', '', `   "${plain()}, too", ${plain()}`],
    () => table(true),
    () => table(false),
  ];
  const BRANCHES = [
    (depth) => items(pick(['- ', '*   ', '#. ', '(#) ']), depth),
    (depth) => items(':Note: ', depth, 3),
    (depth) => items('--all=FILE  ', depth, 4),
    (depth) => [plain(), ...indented(body(depth), 2)],
    (depth) => [...paragraph(), '', ...indented(body(depth), 4)],
    (depth) => hanging('.. note:: ', body(depth), 3),
    (depth) => [`.. admonition:: ${plain()}`, '   :class: tip', '', ...indented(body(depth), 3)],
    (depth) => ['.. list-table::', '', ...indented(hanging('* ', hanging('- ', body(depth))), 3)],
    (depth) => ['See [#]_.', '', ...hanging('.. [#] ', body(depth), 3)],
  ];
  const block = (depth) => (depth > 0 && below(5) < 2 ? pick(BRANCHES)(depth - 1) : pick(LEAVES)());

  function title(mark) {
    const words = plain();
    const rule = mark.repeat(widthOf(words) + pick([0, 0, 2]));
    return mark === '=' ? [rule, words, rule] : [words, rule];
  }

  return Array.from({ length: count }, () => {
    const blocks = [title('='), block(2), block(2), title('-'), ...some(4, () => block(2))];
    return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`.replaceAll('\n', pick(['\n', '\n', '\r\n']));
  });
}
