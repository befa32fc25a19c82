import type { FrameLocator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { eventually } from './browser';

/** The graph as a user sees it, in a page of its own or in a frame of the editor's. */
export class GraphView {
  constructor(
    readonly page: Page,
    readonly frame: Page | FrameLocator = page,
  ) {}

  drawn() {
    return this.frame.locator('.node text').first().waitFor();
  }

  node(name: string) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  disc(name: string) {
    return this.node(name).locator('.disc');
  }

  count() {
    return this.frame.locator('.count').innerText();
  }

  focused() {
    return this.frame.locator(':focus').getAttribute('aria-label');
  }

  /** Puts a concept in the centre, from the find box. */
  async find(text: string, name: string) {
    await this.frame.getByRole('combobox').fill(text);
    await this.frame.getByRole('option', { name, exact: true, selected: true }).waitFor();
    await this.page.keyboard.press('Enter');
    await eventually(() => this.count()).toContain(`around ${name}`);
  }

  /** Where each dot is, by its concept's name. */
  async places() {
    const placeOf = (discs) =>
      discs.map((disc) => [disc.parentElement.ariaLabel, [disc.cx.baseVal.value, disc.cy.baseVal.value]]);
    return Object.fromEntries(await this.frame.locator('.node .disc').evaluateAll(placeOf));
  }

  /** How much of the stage's width the dots span. */
  async spread() {
    const across = Object.values(await this.places()).map(([x]) => x);
    return (Math.max(...across) - Math.min(...across)) / (await this.frame.locator('.stage').boundingBox()).width;
  }

  async expectLabelsApart() {
    const boxes = await this.frame
      .locator('.node text')
      .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
    const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.length).toBeGreaterThan(15);
    expect(boxes.filter((a) => boxes.some((b) => touch(a, b)))).toEqual([]);
  }
}
