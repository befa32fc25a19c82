import { expect, it } from 'vitest';
import { adopting, CHURN_IN_EACH_FORM } from '../support/glossary-pages';
import { assistant } from './support';

it.each(Object.entries(CHURN_IN_EACH_FORM))('%s answers an assistant, and widens its search', async (_, form) => {
  const [source, files] = form;
  const { call } = await assistant({ ...adopting(files, source), 'notes/q3.md': 'Our CR fell.\n' });
  expect((await call('get_concept', { term: 'CR' })).data.concepts).toMatchObject([
    { name: 'Churn Rate', description: expect.stringMatching(/^The share of \S+ who leave\.$/) },
  ]);
  expect((await call('search', { query: 'churn rate' })).text.join()).toContain('notes/q3.md');
});
