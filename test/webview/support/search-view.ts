import type { FrameLocator, Locator, Page } from 'playwright-core';

/** The Search view as a user sees it, in a page of its own or in a frame of the editor's. */
export class SearchView {
  constructor(
    public page?: Page,
    public frame: Page | FrameLocator = page,
  ) {}

  get box() {
    return this.frame.getByRole('searchbox');
  }

  get focused() {
    return this.frame.locator(':focus');
  }

  section(name: string) {
    return this.frame.getByRole('region', { name, exact: true });
  }

  button(name: string) {
    return this.frame.getByRole('button', { name });
  }

  files(section = 'Workspace') {
    return this.section(section).getByRole('treeitem', { level: 1 });
  }

  file(name: string, section = 'Workspace') {
    return this.files(section).filter({ hasText: name });
  }

  /** Each result's title and place. */
  listed(section = 'Workspace') {
    return this.files(section)
      .locator('.name')
      .evaluateAll((names) => names.map((name) => name.textContent.trim()));
  }

  /** Types over whatever the box holds, without Enter. The last letters come as keys, and overtake a search. */
  async search(query: string) {
    await this.box.fill(query.slice(0, -2));
    await this.page.keyboard.type(query.slice(-2));
    await this.section('Workspace').and(this.frame.locator('[aria-busy=false]')).waitFor();
  }

  /** Searches the remote sources too. */
  async send(query: string) {
    await this.search(query);
    await this.press('Enter');
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses one of the buttons that a result shows under the pointer. */
  async act(row: Locator, name: string) {
    await row.hover();
    await row.getByRole('button', { name }).click();
  }
}
