import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { condaPackage } from '../../../scripts/support/programs.mjs';
import { freePorts } from '../../support/free-ports';

const START_MS = 240_000;
/** OpenSearch refuses to run as root, and no other user may read root's home. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

export function installOpenSearch() {
  return condaPackage('opensearch', '3.5.0', NOBODY && '/var/tmp');
}

/** A cluster on loopback. A node that was killed can be started again, with its data. */
export async function startCluster(prefix, { count = 1, heap = '512m' } = {}) {
  const ports = await freePorts(2 * count);
  const names = Array.from({ length: count }, (_, at) => `node-${at}`);
  const discovery =
    count === 1
      ? { 'discovery.type': 'single-node' }
      : {
          'discovery.seed_hosts': ports.slice(count).map((port) => `127.0.0.1:${port}`),
          'cluster.initial_cluster_manager_nodes': names,
        };
  const nodes = names.map((name, at) =>
    nodeOf(prefix, heap, {
      ...discovery,
      'node.name': name,
      'http.port': ports[at],
      'transport.port': ports[count + at],
    }),
  );
  const stop = async () => {
    await Promise.all(nodes.map((node) => node.kill()));
    for (const { folder } of nodes) fs.rmSync(folder, { recursive: true, force: true });
  };
  try {
    await Promise.all(nodes.map((node) => node.start()));
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: nodes[0].url, nodes, stop };
}

function nodeOf(prefix, heap, settings) {
  const home = path.join(prefix, 'libexec/opensearch');
  fs.mkdirSync(path.join(home, 'plugins'), { recursive: true });
  const folder = configure(home, settings);
  const url = `http://127.0.0.1:${settings['http.port']}`;
  const env = {
    PATH: '/usr/bin:/bin',
    OPENSEARCH_JAVA_HOME: path.join(prefix, 'lib/jvm'),
    OPENSEARCH_JAVA_OPTS: `-Xms${heap} -Xmx${heap}`,
    OPENSEARCH_PATH_CONF: path.join(folder, 'config'),
    OPENSEARCH_TMPDIR: folder,
  };
  let server, exited;
  return {
    url,
    folder,
    get pid() {
      return server.pid;
    },
    async start() {
      const log = path.join(folder, 'output.txt');
      const output = fs.openSync(log, 'a');
      server = spawn(path.join(home, 'bin/opensearch'), {
        env,
        cwd: folder,
        stdio: ['ignore', output, output],
        ...NOBODY,
      });
      fs.closeSync(output);
      exited = once(server, 'exit');
      const deadline = Date.now() + START_MS;
      while (!(await isReady(url))) {
        if (server.exitCode !== null || Date.now() > deadline)
          throw new Error(`OpenSearch did not start:\n${fs.readFileSync(log, 'utf8').slice(-3000)}`);
        await sleep(500);
      }
    },
    async kill() {
      server?.kill('SIGKILL');
      await exited;
    },
  };
}

/** A folder for one node's config, data and logs. */
function configure(home, settings) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'lens-opensearch-'));
  const config = path.join(folder, 'config');
  fs.cpSync(path.join(home, 'config'), config, { recursive: true });
  const options = path.join(config, 'jvm.options');
  fs.writeFileSync(options, fs.readFileSync(options, 'utf8').replaceAll('logs/', `${folder}/`));
  const all = {
    ...settings,
    'network.host': '127.0.0.1',
    'path.data': path.join(folder, 'data'),
    'path.logs': folder,
    'cluster.routing.allocation.disk.threshold_enabled': false,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${JSON.stringify(value)}\n`);
  fs.writeFileSync(path.join(config, 'opensearch.yml'), lines.join(''));
  if (NOBODY) {
    for (const name of ['.', ...fs.readdirSync(folder, { recursive: true })])
      fs.chownSync(path.join(folder, name), NOBODY.uid, NOBODY.gid);
  }
  return folder;
}

function isReady(url) {
  return fetch(`${url}/_cluster/health?wait_for_status=yellow&timeout=5s`).then(
    (reply) => reply.ok,
    () => false,
  );
}
