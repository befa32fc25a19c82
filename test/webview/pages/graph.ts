import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../../support/server';
import { expectAccessible } from '../support/accessibility';
import { eventually, picture } from '../support/browser';
import { GraphView } from '../support/graph-view';
import { openGraphPage, openSearchPage } from '../support/pages';
import { useProject } from '../support/project';
import { SearchView } from '../support/search-view';

async function showGraph() {
  const graph = new GraphView(await openGraphPage());
  await graph.drawn();
  return graph;
}

async function drag({ mouse }: Page, from: { x: number; y: number }, by: number) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(from.x + by, from.y, { steps: 4 });
  await mouse.up();
}

describe('the example’s graph', () => {
  const project = useProject({
    copy: 'examples',
    files: {
      'kg/walrus.md': '# Walrus\n\nsynonyms:: tusker\n',
      'kg/elephant.md': '# Elephant\n\nsynonyms:: tusker\n',
      'kg/pelican.md': '# Pelican\n',
      'kg/heron.md': '# Heron\n',
      ...Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`birds/${n}.md`, 'A pelican and a heron.\n'])),
    },
  });

  test('has each concept, sized by use, and is drawn the same way each time', async () => {
    const graph = await showGraph();
    const { page } = graph;
    expect(await graph.count()).toBe(`${await page.locator('.node').count()} concepts`);
    const radius = async (name) => Number(await graph.disc(name).getAttribute('r'));
    expect(await radius('shopping cart')).toBeGreaterThan(await radius('Package Management'));
    for (const kind of ['named', 'shared-term', 'co-occurs']) {
      expect(await page.locator(`.edges .${kind}`).first().getAttribute('d'), kind).toMatch(/^M[\d. ]+L/);
    }
    expect(await page.getByLabel('Legend').innerText()).toMatch(/Related\s+Shares a term\s+Often together/);
    await graph.expectLabelsApart();

    const discs = ({ frame }: GraphView) =>
      frame.locator('.node .disc').evaluateAll((all) => all.map((one) => one.outerHTML).sort());
    const first = await discs(graph);
    await page.close();
    const again = await showGraph();
    await eventually(() => discs(again)).toEqual(first);
  });

  test('lights the concepts of the last search', async () => {
    const { page } = await showGraph();
    const search = new SearchView(await openSearchPage());
    await search.search('a11y');
    await eventually(() => page.locator('.node.lit').allTextContents()).toEqual(['Accessibility']);
    await expectAccessible(page, 'graph');
    await search.box.fill('');
    await eventually(() => page.locator('.node.lit').count()).toBe(0);
    await search.page.close();
  });

  test('pans, zooms and drags, and a drag opens nothing', async () => {
    const graph = await showGraph();
    const { page } = graph;
    const x = async (name) => (await graph.disc(name).boundingBox()).x;
    const gap = async () => Math.abs((await x('Invoice')) - (await x('Accessibility')));
    const [invoice, other, apart] = [await graph.disc('Invoice').boundingBox(), await x('Accessibility'), await gap()];

    await drag(page, { x: invoice.x + invoice.width / 2, y: invoice.y + invoice.height / 2 }, 40);
    await eventually(() => x('Invoice')).toBeCloseTo(invoice.x + 40, 0);
    expect(await x('Accessibility')).toBeCloseTo(other, 0);
    await drag(page, { x: invoice.x + invoice.width / 2 + 40, y: invoice.y + invoice.height / 2 }, -40);

    const stage = await page.getByRole('application').boundingBox();
    await drag(page, { x: stage.x + 5, y: stage.y + 5 }, 40);
    await eventually(() => x('Accessibility')).toBeCloseTo(other + 40, 0);

    await page.mouse.wheel(0, -200);
    await eventually(gap).toBeGreaterThan(apart * 1.2);
    await page.getByRole('button', { name: 'Fit to View' }).click();
    await eventually(() => x('Accessibility')).toBeCloseTo(other, 0);
    expect(await page.evaluate(() => window.posted.map(({ type }) => type))).not.toContain('open');
  });

  test('is explored by keyboard alone', async () => {
    const graph = await showGraph();
    const { page } = graph;
    await page.getByRole('combobox').fill('tusker');
    await page.getByRole('option', { name: 'Walrus (tusker)' }).waitFor();
    await page.keyboard.press('Escape');
    await graph.find('credit', 'Credit Note');
    await eventually(() => graph.focused()).toBe('Credit Note');
    await picture(page, 'graph centred');
    await page.keyboard.press('ArrowRight');
    await eventually(() => graph.focused()).not.toBe('Credit Note');
    await page.keyboard.press('Space');
    await eventually(() => graph.count()).toContain(`around ${await graph.focused()}`);
  });

  test.each([
    { width: 930, height: 708 },
    { width: 1, height: 1 },
    { width: 300, height: 150 },
  ])('opened on a concept at $width by $height, it fills the room that it gets later', async (size) => {
    const graph = new GraphView(await openGraphPage({ size, centre: 'invoice' }));
    await eventually(() => graph.focused()).toBe('Invoice');
    await graph.page.setViewportSize({ width: 930, height: 708 });
    await eventually(() => graph.spread()).toBeGreaterThan(0.6);
    await graph.expectLabelsApart();
  });

  test('takes in a new concept, and keeps the zoom, the selection and every other dot as they were', async () => {
    const graph = await showGraph();
    await graph.node('Invoice').focus();
    await graph.page.keyboard.press('+');
    const before = await graph.places();
    writeFiles(project.root, { 'kg/egret.md': '# Egret\n\nrelated:: Heron, Invoice\n' });
    await graph.node('Egret').waitFor();
    expect(await graph.places()).toMatchObject(before);
    expect(await graph.frame.locator('.node.selected').getAttribute('aria-label')).toBe('Invoice');
  });
});

describe('a graph of 10,000 concepts', () => {
  const entry = (n) => `## Topic ${n}\n\nsynonyms:: t${n}x\nrelated:: Topic ${Math.floor(n / 6)}\n`;
  const part = (file) => Array.from({ length: 100 }, (_, at) => entry(file * 100 + at)).join('\n');
  useProject({ files: Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`kg/part-${n}.md`, part(n)])) });

  test('shows a neighbourhood, and finds any concept', async () => {
    const graph = await showGraph();
    expect(await graph.count()).toBe('80 of 10,000 concepts');
    await graph.find('topic 1500', 'Topic 1500');
    await Promise.all([graph.node('Topic 250').waitFor(), graph.node('Topic 9003').waitFor()]);
    await eventually(() => graph.focused()).toBe('Topic 1500');
    await graph.expectLabelsApart();
    await picture(graph.page, 'graph neighbourhood');
  });
});
