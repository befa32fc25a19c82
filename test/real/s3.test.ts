import { AwsClient } from 'aws4fetch';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { condaPackage } from '../../scripts/support/programs.mjs';
import { freePorts } from '../support/free-ports';
import { tempFolder } from '../support/server';
import { FIXED, repository } from '../evaluate/project';

const KEYS = { accessKeyId: 'lens', secretAccessKey: 'a-key-for-this-test' };

/** SeaweedFS on loopback, with one empty bucket named `team`. */
async function startS3(prefix) {
  const identity = {
    name: 'lens',
    credentials: [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }],
    actions: ['Admin', 'Read', 'Write', 'List'],
  };
  const folder = tempFolder({ 's3.json': JSON.stringify({ identities: [identity] }) });
  const names = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(names.length);
  const flags = {
    ...Object.fromEntries(names.map((name, at) => [name, ports[at]])),
    ...Object.fromEntries(['ip', 'ip.bind', 's3.ip.bind'].map((name) => [name, '127.0.0.1'])),
    dir: '.',
    s3: true,
    's3.config': 's3.json',
    's3.port.iceberg': 0,
    's3.localSocket': 's3.sock',
    'filer.localSocket': 'filer.sock',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 8,
    'volume.max': 30,
    'volume.minFreeSpace': 0,
  };
  const args = ['server', ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const server = spawn(path.join(prefix, 'bin/weed'), args, {
    cwd: folder,
    env: { HOME: folder, TMPDIR: folder },
    stdio: 'ignore',
  });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill('SIGKILL');
    await exited;
    // It has no flag for where these go.
    for (const [at, name] of names.entries())
      fs.rmSync(`/tmp/seaweedfs-${name.split('.')[0]}-grpc-${ports[at]}.sock`, { force: true });
  });
  const url = `http://127.0.0.1:${ports[0]}`;
  const client = new AwsClient({ ...KEYS, service: 's3', region: 'us-east-1', retries: 0 });
  const put = async (name, body) => (await client.fetch(`${url}/${name}`, { method: 'PUT', body })).status;
  await expect.poll(() => put('team').catch(() => 0), { timeout: 90_000, interval: 300 }).toBe(200);
  // For its first seconds it takes one file, and makes the next wait.
  for (const name of ['one', 'two']) expect(await put(`team/${name}`, 'x'.repeat(2000))).toBe(200);
  return { url, put };
}

test('a real S3 server keeps the baseline and the history', { timeout: 400_000 }, async ({ skip }) => {
  const prefix = condaPackage('seaweedfs', '4.18');
  if (!prefix) {
    const lack = 'The S3 test needs SeaweedFS. Put micromamba on PATH, which installs it from conda-forge.';
    console.error(`NOT RUN: ${lack}`);
    expect(process.env.CI && process.platform === 'linux', lack).toBeFalsy();
    skip(lack);
  }
  const { url, put } = await startS3(prefix);
  const env = {
    AWS_ENDPOINT_URL: url,
    AWS_ACCESS_KEY_ID: KEYS.accessKeyId,
    AWS_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
  };
  const { run, judge, read, root, exists } = repository(undefined, env);
  const store = ['--store', 's3://team/shop & café/'];

  expect((await run(['evaluate', '--mode', 'candidate', ...store])).stderr).toContain('holds no baseline');
  expect((await run(['evaluate', '--store', 's3://nobody'])).stderr).toContain('NoSuchBucket');
  const wrongKey = await run(['evaluate', ...store], { env: { AWS_SECRET_ACCESS_KEY: 'wrong' } });
  expect(wrongKey.stderr).toContain('SignatureDoesNotMatch');

  // More than one page of names, all of which sort before the reports.
  const history = `team/${encodeURIComponent('shop & café')}/history`;
  for (let batch = 0; batch < 13; batch++)
    await Promise.all(Array.from({ length: 77 }, (_, at) => put(`${history}/0-${batch}-${at}.txt`)));
  expect(await run(['evaluate', '--mode', 'baseline', ...store])).toMatchObject({ code: 0, stderr: '' });
  expect(exists('.eval')).toBe(false);
  await judge({}, '--mode', 'candidate', '--agent', 'first', ...store);
  fs.rmSync(path.join(root, '.eval'), { recursive: true });
  const second = await judge(FIXED, '--mode', 'candidate', '--baseline', 'main', '--agent', 'second', ...store);
  expect(second).toMatchObject({ verdict: 'Improved', stderr: '' });
  expect(read('.eval/history.html').match(/(?<=by )\w+(?=<\/td>)/g)).toEqual(['second', 'first']);
});
