/** The report's lists, each as the items of its section. */
import { withCommas } from '../../../core/text/counted';
import { noticeOf, type Omission } from '../../omissions';
import { rolledUp } from '../cells';
import type { AvoidedRow, UndefinedRow, UnusedRow, VariantRow } from '../rows';
import { amount } from '../wording';
import { bar, barChart, mostOf, share, splitBar, sum } from './figures';
import { markup, type Content, type Markup } from './markup';
import type { Medium } from './medium';
import { addressOf, idOf, line } from './parts';

const MOST_BARS = 6;

export function idOfVariant({ forms }: VariantRow): string {
  return idOf('variant', ...forms.map(({ text }) => text).sort());
}

export function variantItems(rows: VariantRow[], medium: Medium): Markup[] {
  return rows.map((row) => {
    const total = sum(row.forms.map(({ count }) => count));
    const lines = row.forms.map((form, rank) => {
      const id = idOf('form', form.text);
      const name = markup`<bdi>${form.text}</bdi>`;
      const note = `${share(form.count, total)}, in ${amount(form.files, 'file')}`;
      const button = medium.button?.({ kind: 'keep', row, form }, `${id}-keep`);
      const rivals = row.forms.map(({ text }) => text);
      const isUsual = rank === 0 && form.count > total / 2;
      return line({ id, name, bar: bar([form.count], total, rank), note, uses: form, rivals, isUsual, button }, medium);
    });
    return markup`<li id="${idOfVariant(row)}" data-row="${idOfVariant(row)}">${lines}</li>`;
  });
}

export function undefinedItems(rows: UndefinedRow[], medium: Medium): Markup[] {
  const most = mostOf(rows);
  return rows.map((row) => {
    const { text, count, files, aliases, definition } = row;
    const id = idOf('undefined', text);
    const others = aliases.length > 0 && markup` <bdi class="beside">${aliases.join(', ')}</bdi>`;
    const source =
      definition &&
      markup`<p class="aside source">Defined in ${medium.link(definition.place, addressOf(definition.place))}</p>`;
    return markup`<li data-row="${id}">${line(
      {
        id,
        name: markup`<bdi>${text}</bdi>${others}`,
        bar: bar([count], most),
        note: `in ${amount(files, 'file')}`,
        uses: row,
        caption: definition && markup`<q><bdi>${definition.text}</bdi></q>`,
        detail: [
          source,
          row.inIdentifiers > 0 && markup`<p class="aside">In identifiers: ${amount(row.inIdentifiers, 'use')}.</p>`,
        ],
        button: medium.button?.({ kind: 'define', row }, `${id}-define`),
      },
      medium,
    )}</li>`;
  });
}

export function avoidedItems(rows: AvoidedRow[], medium: Medium): Markup[] {
  const most = mostOf(rows);
  return rows.map((row) => {
    const { text, count, files, instead, inIdentifiers, repositories = [] } = row;
    const id = idOf('avoided', text);
    const advice =
      instead.length > 0 &&
      markup` <span class="beside"><span aria-hidden="true">→</span><span class="spoken">write</span> <bdi>${instead.join(', ')}</bdi></span>`;
    const facts = [
      ...(inIdentifiers > 0 ? [`${withCommas(inIdentifiers)} in identifiers`] : []),
      ...(repositories.length > 0 ? [`in ${withCommas(repositories.length)} of the shared repositories`] : []),
    ];
    return markup`<li data-row="${id}">${line(
      {
        id,
        name: markup`<bdi>${text}</bdi>${advice}`,
        bar: bar([count - inIdentifiers, inIdentifiers], most),
        note: count > 0 ? `in ${amount(files, 'file')}` : 'here',
        uses: row,
        rivals: instead,
        caption: facts.join(', and '),
        detail: markup`<div class="charts">${folderChart(row)}${repositoryChart(row)}</div>`,
        button: canReplace(row) ? medium.button?.({ kind: 'replace', row }, `${id}-replace`) : undefined,
      },
      medium,
    )}</li>`;
  });
}

/** Whether Replace Everywhere has anything to do. It leaves identifiers to the language's own rename. */
export function canReplace({ instead, count, inIdentifiers }: AvoidedRow): boolean {
  return instead.length > 0 && count > inIdentifiers;
}

/**
 * Charts of the folders with the most avoided terms, and of prose against identifiers, which explains the bars'
 * hatching.
 */
export function avoidedOverview(rows: AvoidedRow[]): Content {
  const [all, inIdentifiers] = [sum(rows.map(({ count }) => count)), sum(rows.map((row) => row.inIdentifiers))];
  const byFolder = new Map<string, number>();
  for (const { path, count } of rows.flatMap(({ folders }) => folders))
    byFolder.set(path, (byFolder.get(path) ?? 0) + count);
  const folders = [...byFolder].map(([path, count]) => ({ path, count }));
  const kinds = [
    { label: 'In prose', count: all - inIdentifiers },
    { label: 'In identifiers', count: inIdentifiers },
  ];
  const charts = [
    rows.length > 1 && folders.length > 1 && folderChart({ folders }),
    inIdentifiers > 0 && markup`<figure class="chart"><figcaption>Uses by kind</figcaption>${splitBar(kinds)}</figure>`,
  ];
  return charts.some(Boolean) && markup`<div class="charts overview">${charts}</div>`;
}

export function folderChart({ folders }: Pick<AvoidedRow, 'folders'>, most = MOST_BARS): Content {
  const bars = rolledUp(folders).map(({ path, count }) => ({ label: path === '.' ? 'The top folder' : path, count }));
  return bars.length > 0 && barChart('Uses by folder', bars, most);
}

/** An index may hold thousands of repositories, so only the first few get a bar, and the rest are listed as text. */
function repositoryChart({ repositories = [] }: AvoidedRow): Content {
  const bars = repositories.map(({ name, files }) => ({ label: name, count: files }));
  const rest = bars.length > MOST_BARS ? bars.slice(MOST_BARS - 1) : [];
  const named = rest.map(({ label, count }) => `${label} (${withCommas(count)})`).join(', ');
  const others = rest.length > 0 && markup`<p class="aside others" tabindex="0">${named}</p>`;
  return bars.length > 0 && markup`<div>${barChart('Files by repository', bars, MOST_BARS)}${others}</div>`;
}

export function unusedItems(rows: UnusedRow[], medium: Medium): Markup[] {
  return rows.map(({ name, place }) => {
    const label = markup`<bdi>${name}</bdi>`;
    return markup`<li>${place ? medium.link(place, [label, ' ', addressOf(place)]) : markup`<span>${label}</span>`}</li>`;
  });
}

export function omissionItems(omissions: Omission[]): Markup[] {
  return omissions.map((omission) => markup`<li>${noticeOf(omission)}</li>`);
}
