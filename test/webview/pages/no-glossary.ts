import { describe, test } from 'vitest';
import { eventually } from '../support/browser';
import { openGraphPage, openSearchPage, useSearchView } from '../support/pages';
import { useProject } from '../support/project';

describe('in several folders', () => {
  useProject({ files: { 'a.txt': 'heron\n', '../two/b.txt': 'heron\n' }, folders: ['.', '../two'] });
  const view = useSearchView();

  test('the Search view searches the chosen one', async () => {
    await view.search('heron');
    await eventually(() => view.listed()).toEqual(['a.txt']);
    await view.frame.getByRole('combobox', { name: 'Folder' }).selectOption({ label: 'two' });
    await eventually(() => view.listed()).toEqual(['b.txt']);
  });

  test('the graph offers to create a glossary', async () => {
    const page = await openGraphPage();
    await page.getByRole('button', { name: 'Create a Glossary' }).waitFor();
  });
});

describe('with no folder', () => {
  useProject({ folders: [] });

  test('the Search view says so', async () => {
    const page = await openSearchPage();
    await page.getByText('until you open a folder').waitFor();
    await page.close();
  });
});
