import { afterAll, beforeAll, beforeEach, describe, expect } from 'vitest';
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
});
