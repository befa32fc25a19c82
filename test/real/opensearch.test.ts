import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { expectGuideToBeTrue, SEARCH_GUIDE } from '../support/guides';
import { installOpenSearch, startCluster } from './opensearch/nodes';
import { pushSuite } from './opensearch/push';
import { reportSuite } from './opensearch/report';
import { searchSuite } from './opensearch/search';

/** The suites share one node, since a start takes longer than they do. Each test uses an index of its own. */
describe('a shared index on real OpenSearch', () => {
  const node = { url: process.env.LENS_TEST_OPENSEARCH };
  let cluster;

  beforeAll(async () => {
    const prefix = node.url ? undefined : installOpenSearch();
    cluster = prefix && (await startCluster(prefix));
    node.url ??= cluster?.url;
  }, 600_000);
  beforeEach(({ skip }) => {
    if (node.url) return;
    const lack = 'This test needs OpenSearch. Put micromamba on PATH, which installs it from conda-forge.';
    expect(process.env.CI && process.platform === 'linux', lack).toBeFalsy();
    skip(lack);
  });
  afterAll(() => cluster?.stop());

  pushSuite(node);
  searchSuite(node);
  reportSuite(node);

  test(`the commands in ${SEARCH_GUIDE} print what it shows`, () => {
    const index = `guide-${randomUUID()}`;
    onTestFinished(() => fetch(`${node.url}/${index}`, { method: 'DELETE' }));
    return expectGuideToBeTrue(SEARCH_GUIDE, { 'http://localhost:9200': node.url, company: index });
  });
});
