import { test } from 'vitest';
import { editor, NO_FOLDER } from '../support/editor';
import { searchView } from '../support/panels';

test('the Search view says so', async () => {
  await editor.load(NO_FOLDER);
  await editor.page.getByRole('tab', { name: 'Terraphim' }).click();
  await searchView(editor).frame().getByText('until you open a folder').waitFor();
});
