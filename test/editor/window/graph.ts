import { describe, expect, test } from 'vitest';
import { editor, eventually, useFolder } from '../support/editor';
import { editorGroups, expectAccessible, searchView } from '../support/panels';

useFolder({
  copy: 'examples',
  files: {
    'kg/walrus.md': '# Walrus\n\nsynonyms:: tusker\n',
    'kg/elephant.md': '# Elephant\n\nsynonyms:: tusker\n',
    'kg/pelican.md': '# Pelican\n',
    'kg/heron.md': '# Heron\n',
    ...Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`birds/${n}.md`, 'A pelican and a heron.\n'])),
  },
});
const graph = () =>
  editor.page.frameLocator('iframe.webview.ready:not([src*="purpose=webviewView"])').frameLocator('#active-frame');
const node = (name: string) => graph().getByRole('button', { name, exact: true });
const disc = (name: string) => node(name).locator('.disc');
const count = () => graph().locator('.count').innerText();
const picture = () =>
  graph()
    .locator('.node .disc')
    .evaluateAll((discs) => discs.map((one) => one.outerHTML).sort());

async function showGraph() {
  await editor.closeEditors();
  await editor.command('Terraphim: Show Graph');
  await graph().locator('.node text').first().waitFor();
}

async function find(text: string, name: string) {
  await graph().getByRole('combobox').fill(text);
  await graph().getByRole('option', { name, exact: true, selected: true }).waitFor();
  await editor.press('Enter');
  await eventually(count).toContain(`around ${name}`);
}

async function expectLabelsApart() {
  const boxes = await graph()
    .locator('.node text')
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.length).toBeGreaterThan(15);
  expect(boxes.filter((a) => boxes.some((b) => touch(a, b)))).toEqual([]);
}

async function drag(from: { x: number; y: number }, by: number) {
  await editor.page.mouse.move(from.x, from.y);
  await editor.page.mouse.down();
  await editor.page.mouse.move(from.x + by, from.y, { steps: 4 });
  await editor.page.mouse.up();
}

describe('the graph view', () => {
  test('draws each concept, sized by use, and the same way each time', async () => {
    await showGraph();
    expect(await count()).toBe(`${await graph().locator('.node').count()} concepts`);
    const radius = async (name) => Number(await disc(name).getAttribute('r'));
    expect(await radius('shopping cart')).toBeGreaterThan(await radius('Package Management'));
    for (const kind of ['named', 'shared-term', 'co-occurs']) {
      expect(await graph().locator(`.edges .${kind}`).first().getAttribute('d'), kind).toMatch(/^M[\d. ]+L/);
    }
    expect(await graph().getByLabel('Legend').innerText()).toMatch(/Related\s+Shares a term\s+Often together/);
    await expectLabelsApart();

    const first = await picture();
    await showGraph();
    await eventually(picture).toEqual(first);
  });

  test('lights the concepts of the last search', async () => {
    await searchView(editor).search('a11y');
    await eventually(() => graph().locator('.node.lit').allTextContents()).toEqual(['Accessibility']);
    await expectAccessible(editor, graph(), 'graph');
  });

  test('pans, zooms and drags, and a drag opens nothing', async () => {
    await showGraph();
    const x = async (name) => (await disc(name).boundingBox()).x;
    const gap = async () => Math.abs((await x('Invoice')) - (await x('Accessibility')));
    const [invoice, other, apart] = [await disc('Invoice').boundingBox(), await x('Accessibility'), await gap()];

    await drag({ x: invoice.x + invoice.width / 2, y: invoice.y + invoice.height / 2 }, 40);
    await eventually(() => x('Invoice')).toBeCloseTo(invoice.x + 40, 0);
    expect(await x('Accessibility')).toBeCloseTo(other, 0);
    await drag({ x: invoice.x + invoice.width / 2 + 40, y: invoice.y + invoice.height / 2 }, -40);

    const stage = await graph().getByRole('application').boundingBox();
    await drag({ x: stage.x + 5, y: stage.y + 5 }, 40);
    await eventually(() => x('Accessibility')).toBeCloseTo(other + 40, 0);

    await editor.page.mouse.wheel(0, -200);
    await eventually(gap).toBeGreaterThan(apart * 1.2);
    await graph().getByRole('button', { name: 'Fit to View' }).click();
    await eventually(() => x('Accessibility')).toBeCloseTo(other, 0);
    expect(await editorGroups(editor).count()).toBe(1);
  });

  test('a click opens the concept beside it', async () => {
    await showGraph();
    await disc('Invoice').click();
    await editorGroups(editor).nth(1).getByRole('tab', { name: 'invoice.md' }).waitFor();
    await expectLabelsApart();
    await editor.picture('graph beside a concept');
  });

  test('works by keyboard alone', async () => {
    const focused = () => graph().locator(':focus').getAttribute('aria-label');
    await showGraph();
    await graph().getByRole('combobox').fill('tusker');
    await graph().getByRole('option', { name: 'Walrus (tusker)' }).waitFor();
    await editor.press('Escape');
    await find('credit', 'Credit Note');
    await eventually(focused).toBe('Credit Note');
    await editor.picture('graph centred');
    await editor.press('ArrowRight');
    await eventually(focused).not.toBe('Credit Note');
    await editor.press('Space');
    await eventually(count).toContain(`around ${await focused()}`);
    const heading = `# ${await focused()}`;
    await editor.press('Enter');
    await editorGroups(editor).nth(1).locator('.view-line', { hasText: heading }).first().waitFor();
  });

  test('shows a neighbourhood of 10,000 concepts, and finds any of them', async () => {
    const entry = (n) => `## Topic ${n}\n\nsynonyms:: t${n}x\nrelated:: Topic ${Math.floor(n / 6)}\n`;
    const files = Object.fromEntries(
      Array.from({ length: 100 }, (_, file) => [
        `kg/part-${file}.md`,
        Array.from({ length: 100 }, (_, at) => entry(file * 100 + at)).join('\n'),
      ]),
    );
    await editor.fillFolder({ files });
    await showGraph();
    expect(await count()).toBe('80 of 10,000 concepts');
    await find('topic 1500', 'Topic 1500');
    await Promise.all([node('Topic 250').waitFor(), node('Topic 9003').waitFor()]);
    await eventually(() => graph().locator(':focus').getAttribute('aria-label')).toBe('Topic 1500');
    await expectLabelsApart();
    await editor.picture('graph neighbourhood');
  });

  test('with no graph, offers to create one', async () => {
    await editor.fillFolder({ files: { 'a.md': 'Hello\n' } });
    await editor.command('Terraphim: Show Graph');
    await graph().getByRole('button', { name: 'Create a Glossary' }).waitFor();
  });
});
