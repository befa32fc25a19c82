import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readPassage } from '../../../server/src/services/remote/opensearch/passages';
import { terminal } from '../../support/cli';

export function pushSuite(node) {
  async function ask(method, path, body) {
    const headers = { 'content-type': 'application/json' };
    return (await fetch(`${node.url}/${path}`, { method, headers, body: body && JSON.stringify(body) })).json();
  }

  /** An index that does not exist yet. It will have three shards, and show new files only when it is told to. */
  async function newIndex() {
    const name = `push-${randomUUID()}`;
    const settings = { number_of_shards: 3, refresh_interval: -1 };
    await ask('PUT', `_index_template/${name}`, { index_patterns: [name], template: { settings } });
    onTestFinished(() => Promise.all([ask('DELETE', name), ask('DELETE', `_index_template/${name}`)]));
    const args = (repo, index = name) => [
      'index',
      'push',
      '--url',
      node.url,
      '--index',
      index,
      '--repo',
      repo,
      '--json',
    ];
    return {
      name,
      args,
      push: async (project, repo, index) => (await project.spawn(args(repo, index))).json(),
      async held() {
        const { hits } = await ask('POST', `${name}/_search`, { size: 10_000 });
        const entryOf = ({ repo, path, opening }) => [`${repo}:${path}`, readPassage(opening?.[0])?.text ?? ''];
        return Object.fromEntries(hits.hits.map(({ _source }) => entryOf(_source)));
      },
    };
  }

  describe('index push', () => {
    test('sends all, then only what changed, and removes what went', async () => {
      const index = await newIndex();
      const long = `${`${'深'.repeat(60)}/`.repeat(4)}a "b".md`;
      const project = terminal({ 'a.md': 'Alpha', 'b.md': 'Beta', 'empty.md': '', [long]: 'Deep' });
      expect(await index.push(project, 'shop')).toMatchObject({ success: true, sent: 4 });
      expect(await index.push(project, 'shop')).toMatchObject({ sent: 0, unchanged: 4, removed: 0 });

      const fresh = terminal({ 'a.md': 'Changed', 'c.md': 'New', 'empty.md': '', [long]: 'Deep' });
      expect(await index.push(fresh, 'shop')).toMatchObject({ success: true, sent: 2, unchanged: 2, removed: 1 });
      expect(await index.held()).toEqual({
        'shop:a.md': 'Changed',
        'shop:c.md': 'New',
        'shop:empty.md': '',
        [`shop:${long}`]: 'Deep',
      });
    });

    test('repositories with like names create the index at once, and keep to their own files', async () => {
      const index = await newIndex();
      const repos = ['shop', 'Shop', 'shop/web', 'shop*'];
      const projects = repos.map((repo) => terminal({ 'a.md': repo, 'web/a.md': repo }));
      const first = await Promise.all(repos.map((repo, at) => index.push(projects[at], repo)));
      expect(first).toMatchObject(repos.map(() => ({ success: true, sent: 2 })));

      const expected = await index.held();
      expect(Object.keys(expected)).toHaveLength(8);
      fs.rmSync(`${projects[0].root}/web/a.md`);
      delete expected['shop:web/a.md'];
      expect(await index.push(projects[0], 'shop')).toMatchObject({ success: true, unchanged: 1, removed: 1 });
      expect(await index.held()).toEqual(expected);
    });

    test('a push that is killed halfway is finished by the next', async () => {
      const index = await newIndex();
      const total = 6000;
      const files = Object.fromEntries(Array.from({ length: total }, (_, at) => [`${at}.md`, `Page ${at}`]));
      const project = terminal(files);
      const child = project.start(index.args('shop'));
      const written = async () =>
        (await ask('GET', `${index.name}/_stats/indexing`))._all?.primaries.indexing?.index_total;
      // Files go in order, in batches of 500. So by then the first file is in, though no search shows it yet.
      while (child.exitCode === null && !((await written()) > 1500)) await sleep(5);
      child.kill('SIGKILL');
      expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);

      fs.rmSync(`${project.root}/0.md`);
      delete files['0.md'];
      const { success, sent, unchanged, removed } = await index.push(project, 'shop');
      expect({ success, removed, all: sent + unchanged }).toEqual({ success: true, removed: 1, all: total - 1 });
      expect(Math.min(sent, unchanged)).toBeGreaterThan(0);
      const expected = Object.entries(files).map(([path, text]) => [`shop:${path}`, text]);
      expect(await index.held()).toEqual(Object.fromEntries(expected));
      expect(await index.push(project, 'shop')).toMatchObject({ sent: 0, unchanged: total - 1 });
    });

    test('an alias of one index is followed, and one of two is refused', async () => {
      const [index, other] = [await newIndex(), await newIndex()];
      const project = terminal({ 'a.md': 'Alpha' });
      const alias = `${index.name}-alias`;
      await index.push(project, 'shop');
      await ask('PUT', `${index.name}/_alias/${alias}`);
      expect(await index.push(project, 'shop', alias)).toMatchObject({ success: true, unchanged: 1 });
      await ask('PUT', other.name, { aliases: { [alias]: {} } });
      expect((await index.push(project, 'shop', alias)).errors[0].message).toContain('several indexes');
    });

    test.each([
      ['is not ours', {}, 'was not made by'],
      ['is of a later release', { _meta: { lens: { version: 99 } } }, 'later release'],
    ])('an index that %s is left alone', async (_, mappings, message) => {
      const index = await newIndex();
      await ask('PUT', index.name, { mappings });
      expect((await index.push(terminal({ 'a.md': 'Alpha' }), 'shop')).errors[0].message).toContain(message);
      await ask('POST', `${index.name}/_refresh`);
      expect(await index.held()).toEqual({});
    });
  });
}
