/** `index push` after a few files have changed, beside the first push, each as a whole process. */
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { withFolder } from './lsp';
import { compared, milliseconds, timed, type Row } from './measure';
import { seededCorpus } from './search-corpus';

const AGENT = path.resolve('dist/terraphim-agent.js');
const CHANGED = 10;

/** `url` is a cluster that asks for no credentials. The files get an index of their own, which is then deleted. */
export function benchPushAgain(url: string, size: number): Promise<Row> {
  const { files } = seededCorpus(size);
  const index = `lens-bench-${randomUUID()}`;
  return withFolder(files, async (cwd) => {
    const push = (expected: number) => {
      const args = [AGENT, 'index', 'push', '--url', url, '--index', index, '--repo', 'seeded'];
      const output = execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
      if (!output.includes(`: ${expected.toLocaleString('en')} sent`)) throw new Error(`Not ${expected}. ${output}`);
    };
    try {
      const first = await timed(() => push(files.size));
      for (const name of [...files.keys()].slice(0, CHANGED)) fs.appendFileSync(path.join(cwd, name), '\nchanged\n');
      const again = await timed(() => push(CHANGED));
      const work = `\`index push\` again, after ${CHANGED} changed files of ${size.toLocaleString('en')}`;
      return compared(work, again, first, 'the first push', 10, milliseconds);
    } finally {
      await fetch(new URL(index, url), { method: 'DELETE' });
    }
  });
}
