/** `index push` against a stand-in, for the faults that a real cluster does not show on demand. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { terminal } from '../support/cli';
import { SHARDS, startIndexStandIn } from '../support/index-stand-in';
import { REPLIES } from '../support/remote-servers';

const FILES = { 'a.md': 'Alpha', 'b.md': 'Beta', 'docs/c.md': 'Gamma' };
const ALL = Object.keys(FILES);
const config = (json) => ({ '.terraphim/config.json': JSON.stringify(json) });
const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`many/${at}.md`, `Page ${at}`]));
const refusal = (status, reason) => ({ status, error: { type: 'exception', reason } });

async function setUp(files = FILES) {
  const cluster = await startIndexStandIn();
  const project = terminal(files, { hurried: true });
  const push = (flags = [], options) => project.run([...cluster.args, ...flags], options);
  const remove = (name) => fs.rmSync(`${project.root}/${name}`, { recursive: true });
  const git = (...args) => execFileSync('git', args, { cwd: project.root, stdio: 'ignore' });
  return { cluster, project, push, remove, git };
}

async function pushed(files) {
  const all = await setUp(files);
  expect((await all.push()).code).toBe(0);
  all.cluster.requests.length = 0;
  return all;
}

const bulks = ({ requests }) => requests.filter(({ door }) => door === 'bulk');

describe('what is sent', () => {
  test('the files that local search reads, with only JSON on standard output', async () => {
    const { cluster, push } = await setUp({
      ...config({ lens: { exclude: ['.*/**', '.gitignore', 'drafts/**'] } }),
      '.gitignore': 'out/',
      'a.md': '\uFEFFAlpha',
      'drafts/b.md': 'Beta',
      'out/c.md': 'Gamma',
      'node_modules/d.md': 'Delta',
      'logo.png': '\0PNG',
      'wide.md': Buffer.from('\uFEFFWide', 'utf16le'),
      'dump.sql': 'x'.repeat(11 * 2 ** 20),
    });
    expect((await push(['--json'])).json()).toEqual({
      ...{ success: true, index: 'docs', repo: 'shop', dry_run: false, sent: 1, unchanged: 0, removed: 0, failed: [] },
      blanked: [],
      left_out: [
        { path: 'dump.sql', reason: 'it is over 10 MiB' },
        { path: 'wide.md', reason: 'it is UTF-16; save it as UTF-8' },
      ],
    });
    expect(cluster.files()).toMatchObject([{ repo: 'shop', path: 'a.md', opening: ['0:0 Alpha'] }]);
  });

  test("only a role's folders", async () => {
    const roles = { Docs: { haystacks: [{ service: 'Ripgrep', location: 'docs' }] } };
    const { cluster } = await pushed({ ...FILES, ...config({ roles }) });
    expect(cluster.paths()).toEqual(['docs/c.md']);
  });

  test('a dry run reports, and writes nothing', async () => {
    const { cluster, project, push, remove } = await setUp();
    expect((await push(['--dry-run'])).stdout).toBe('Would push shop to docs: 3 sent, 0 unchanged, 0 removed.\n');
    expect(cluster.requests.map(({ door }) => door)).toEqual(['mapping']);
    await push();
    project.write({ 'a.md': 'Changed' });
    remove('b.md');
    expect((await push(['--dry-run'])).stdout).toContain('1 sent, 1 unchanged, 1 removed');
    expect(bulks(cluster)).toHaveLength(1);
  });

  test.each([
    ['https://x-access-token:hunter2@github.com/acme/shop.git', 'https://github.com/acme/shop/blob/HEAD/a%20%231.md'],
    ['git@github.com:acme/shop.git', 'https://github.com/acme/shop/blob/HEAD/a%20%231.md'],
    ['git@github.com-work:acme/shop', 'https://github.com/acme/shop/blob/HEAD/a%20%231.md'],
    ['ssh://git@gitlab.acme.test:2222/a/b/shop.git', 'https://gitlab.acme.test/a/b/shop/-/blob/HEAD/a%20%231.md'],
    ['https://me@bitbucket.org/acme/shop/?key=hunter2', 'https://bitbucket.org/acme/shop/src/HEAD/a%20%231.md'],
    ['https://github.me:1/hunter2@github.com/acme/shop', undefined],
    ['https://git.acme.test/shop.git', undefined],
    ['../shop.git', undefined],
  ])('the address of a file with the remote %s', async (remote, url) => {
    const { cluster, push, git } = await setUp({ 'a #1.md': 'Alpha' });
    git('init');
    git('remote', 'add', 'origin', remote);
    await push();
    expect(cluster.files().map((file) => file.url)).toEqual([url]);
  });
});

describe('secrets', () => {
  /** Put together here, so that no scanner takes this file for a leak. */
  const RANDOM = ['q7Zk', '2VxN', '9bTf', 'R4mW', 'c8Lp'].join('');
  const pem = (body) => `-----BEGIN ${'PRIVATE'} KEY-----${body}`;

  const SECRET = {
    '.env': 'PORT=1',
    'deploy/PROD.env': 'PORT=1',
    'config/master.key': 'abc',
    'ssh/id_rsa': 'abc',
    '.env.example': `API_KEY=${RANDOM}`,
    'server.pem': pem(`\r\n${RANDOM.repeat(3)}\r\n`),
    'Key.java': `String key = "${pem('')}\\n" +\n  "${RANDOM.repeat(3)}";`,
    'aws.txt': `Use ${'AKIA'}QWERTYUIOPASDFGH.`,
    '.npmrc': `//registry.acme.test/:_authToken=${RANDOM}`,
    'db.yml': `password: changeme\nadmin_password: "${RANDOM}"`,
    'settings.py': `SECRET_KEY = '(${RANDOM}$)a'`,
    'run.sh': `psql postgres://app:${'Summer2031'}@db.acme.io/shop`,
    'key.md': `# Deploy\n\ntoken = ${RANDOM}\n\n${pem(`\n${RANDOM.repeat(3)}\n`)}`,
    'tls.yml': `tls.key: ${btoa(pem(`\n${RANDOM.repeat(3)}`))}`,
    'secret.yml': `kind: Secret\ndata:\n  db: ${btoa(RANDOM)}`,
    'db.go': `sql.Open("mysql", "app:${RANDOM}@tcp(db:3306)/shop")`,
    'settings.xml': `<password>${RANDOM}</password>`,
    'web.config': `<add key="ApiKey" value="${RANDOM}" />`,
    'pod.yml': `- name: DB_PASSWORD\r\n  value: ${RANDOM}`,
    'typed.rs': `const API_KEY: &str = "${RANDOM}";`,
    'wrapped.ts': `const apiKey =\n  \`${RANDOM}\`;`,
    'fallback.py': `os.getenv("API_KEY", "${RANDOM}")`,
    'application.yml': `password: \${DB_PASSWORD:${RANDOM}}`,
    'Db.java': `source.setPassword("${RANDOM}");`,
    'notes.txt': `The API key is ${RANDOM}.`,
    'shop.js': `connect('${'shpat'}_${RANDOM.repeat(2)}')`,
    'call.sh': `curl -H "Authorization: Basic ${btoa(`me:${RANDOM}`)}"`,
  };
  const HARMLESS = {
    '.env.sample': 'API_KEY=\nDB_PASSWORD=your-password-here',
    'guide.md': `Set the password: it must be long.\n\n    password: hunter2\n    id: ${'AKIA'}IOSFODNN7EXAMPLE`,
    'pem.md': `A key starts with ${pem('')} and ends likewise.`,
    'login.test.js': 'login({ password: "correct-horse-42", token: readToken(v2) });',
    'ci.yml': 'token: ${{ secrets.GH_PAT_2 }}\nurl: postgres://app:postgres123@localhost/shop',
    'spinner.css': '.a { animation: sk-chase-dot-before-2 }',
    'Zip.java': 'int SIGNATURE = 0x07064b50;',
    'basic.md': `Authorization: Basic ${btoa('user:password')}`,
    'cert.yml': `tls.crt: ${btoa(`-----BEGIN CERTIFICATE-----\n${RANDOM.repeat(3)}`)}`,
    'job.yml': `uses: actions/create-github-app-token@${'9f8b7c6d5e'.repeat(4)}`,
    'Api.java': 'return apiKey == ApiKeys.GET_TELEMETRY_SUBSCRIPTIONS;',
    'lock.yml': `auth-token:\n  integrity: ${RANDOM}\ncache_key: ${RANDOM}`,
    'marked.py': `api_key = "${RANDOM}"  # gitleaks:allow`,
  };

  test('a secret is left out and not shown, and talk of one is sent', async () => {
    const { cluster, push } = await setUp({ ...SECRET, ...HARMLESS });
    const { code, stdout, stderr, json } = await push(['--json']);
    expect(code).toBe(0);
    expect(cluster.paths()).toEqual(Object.keys(HARMLESS).sort());
    expect(json().blanked).toEqual([]);
    expect(json().left_out.map(({ path }) => path)).toEqual(Object.keys(SECRET).sort());
    expect(stderr).toContain('Left out db.yml: line 2 looks like the value of a password');
    expect(stdout + stderr).not.toContain(RANDOM);
  });

  test('a file that gains one is removed', async () => {
    const { cluster, project, push } = await pushed({ ...FILES, 'app.ini': 'token =' });
    project.write({ 'app.ini': `token = ${RANDOM}` });
    expect((await push()).stdout).toContain('0 sent, 3 unchanged, 1 removed, 1 left out');
    expect(cluster.paths()).toEqual(ALL);
  });

  test('a page is sent with stars for them, and nothing that is sent depends on them', async () => {
    const page = (random, chosen) =>
      `# Key ${random}\r\n\r\nAPI_KEY=${random} ${chosen}\r\npostgres://app:${chosen}1@db.acme.io\r\n` +
      `Or type ${chosen}1, or see https://acme.io/downloads/reports/monthly/${random.slice(4)}/index.\r\nThe end`;
    const { cluster, project, push } = await setUp({ 'guide.md': page(RANDOM, 'Summer2031') });
    expect(await push()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('1 sent, 0 unchanged, 0 removed, 1 partly blanked'),
      stderr: expect.stringContaining('Blanked a part of guide.md: line 4 looks like'),
    });
    expect(cluster.files()[0].opening[0]).toMatch(/^0:0 # Key \*+\n\n.*\*\n.*\*\nOr type \*+, or see .*\nThe end$/);
    expect(bulks(cluster)[0].text).not.toMatch(/summer|2031|r4m|c8l/i);
    project.write({ 'guide.md': page(RANDOM.replace('R4', 'K5'), 'Winter2032') });
    expect((await push()).stdout).toContain('0 sent, 1 unchanged, 0 removed, 1 partly blanked');
  });
});

describe('nothing is removed by mistake', () => {
  test.each([
    ['an empty folder', {}, 'no files to push'],
    ['another repository', { 'a.md': 'Other' }, 'would remove 22 of the 23 indexed files'],
    ['a broken config', { ...FILES, ...many(20), '.terraphim/config.json': '{ "lens": ' }, 'config has an error'],
    [
      'a role whose folder is missing',
      { ...FILES, ...config({ roles: { Docs: { haystacks: [{ service: 'Ripgrep', location: 'many' }] } } }) },
      'There is no folder',
    ],
  ])('%s changes nothing', async (_, files, message) => {
    const { cluster } = await pushed({ ...FILES, ...many(20) });
    expect(await terminal(files).run(cluster.args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
    expect(bulks(cluster)).toEqual([]);
  });

  test.each([
    ['the only file is renamed', { 'a.md': 'Alpha' }, { 'z.md': 'Alpha' }],
    ['every file moves', many(20), Object.fromEntries(Object.keys(many(20)).map((path) => [`docs/${path}x`, 'Page']))],
  ])('no --force is needed when %s', async (_, before, after) => {
    const { cluster } = await pushed(before);
    expect((await terminal(after).run(cluster.args)).code).toBe(0);
    expect(cluster.paths()).toEqual(Object.keys(after).sort());
  });

  test('--force empties a repository', async () => {
    const { cluster } = await pushed();
    expect((await terminal().run([...cluster.args, '--force'])).code).toBe(0);
    expect(cluster.paths()).toEqual([]);
  });

  test('a subfolder stands for its repository, and a project within one only for itself', async () => {
    const { cluster, push, git, remove } = await setUp({ ...FILES, 'web/kg/cart.md': '# Cart', 'web/old.md': 'Old' });
    git('init');
    expect((await push([], { cwd: 'docs' })).stdout).toContain('5 sent');
    remove('web/old.md');
    expect((await push([], { cwd: 'web' })).stdout).toContain('0 sent, 1 unchanged, 1 removed');
    expect(cluster.paths()).toEqual([...ALL, 'web/kg/cart.md']);
  });

  // Root may read anything, so the refusal is made here.
  test.each([
    ['file', 'readFileSync', 'docs/c.md', 'docs/c.md'],
    ['folder', 'accessSync', 'docs/.', 'docs/'],
  ])('a %s that cannot be read stays, and is named', async (kind, method, ending, named) => {
    const { cluster, push, remove } = await pushed();
    if (kind === 'folder') remove('docs/c.md');
    const real = fs[method];
    const spy = vi.spyOn(fs, method).mockImplementation((path, ...rest) => {
      if (String(path).endsWith(ending)) throw Object.assign(new Error('denied'), { code: 'EACCES' });
      return real(path, ...rest);
    });
    onTestFinished(() => spy.mockRestore());
    const { code, stderr } = await push();
    expect([code, cluster.paths()]).toEqual([1, ALL]);
    expect(stderr).toContain(`Failed ${named}: it cannot be read (EACCES)`);
  });

  test.each([
    ['a failed shard', 'search', { _shards: { ...SHARDS, successful: 1, failed: 1 } }],
    ['a missing shard', 'search', { _shards: { ...SHARDS, successful: 1 } }],
    ['a timeout', 'search', { _shards: SHARDS, timed_out: true }],
    ['a failed refresh', 'refresh', { _shards: { ...SHARDS, successful: 1, failed: 1 } }],
  ])('a listing with %s is asked for again', async (_, door, body) => {
    const { cluster, push } = await pushed();
    cluster.script({ [door]: [{ body }] });
    const { stdout, stderr } = await push();
    expect(stdout).toContain('0 sent, 3 unchanged');
    expect(stderr).toContain('Some shards');
  });

  test('a push that leaves the wrong number of files says so', async () => {
    const { cluster, push } = await setUp();
    cluster.script({ bulk: { body: { items: ALL.map(() => ({ index: { status: 201 } })) } } });
    expect(await push()).toMatchObject({ code: 1, stderr: expect.stringContaining('holds 0 files') });
  });
});

describe('a cluster in trouble', () => {
  test.each([
    ['429', REPLIES.rateLimited],
    ['502', { status: 502, body: '<html>' }],
    ['503', { status: 503, body: {} }],
    ['504', REPLIES.gatewayTimeout],
    ['a dropped connection', REPLIES.drop],
  ])('after %s each request is tried again', async (_, reply) => {
    const { cluster, push } = await setUp();
    cluster.script({ mapping: [reply], create: [reply], refresh: [reply], search: [reply], bulk: [reply, reply] });
    expect([(await push()).code, cluster.paths()]).toEqual([0, ALL]);
  });

  test('the pause is as long as the cluster asks', async () => {
    const { cluster, push } = await setUp();
    cluster.script({ bulk: [REPLIES.retryAfter(7)] });
    expect((await push()).stderr).toBe('Trying again in 7 s. OpenSearch has had too many requests.\n');
  });

  test('of a partly failed reply, what was put off is sent again, and what was refused is named', async () => {
    const { cluster, push } = await setUp();
    const putOff = [refusal(429, 'queue is full'), refusal(503, 'primary shard is not active')];
    cluster.refuse = (path) =>
      path === 'a.md' ? refusal(400, 'failed to parse') : path === 'b.md' ? putOff.shift() : undefined;
    const { code, json } = await push(['--json']);
    expect([code, cluster.paths()]).toEqual([1, ['b.md', 'docs/c.md']]);
    expect(json().failed).toEqual([{ path: 'a.md', reason: expect.stringContaining('failed to parse') }]);
    expect(bulks(cluster).map(({ text }) => text.match(/"path"/g).length)).toEqual([3, 1, 1]);
  });

  test('a file that is put off for good is named', async () => {
    const { cluster, push } = await setUp();
    cluster.refuse = (path) => (path === 'a.md' ? refusal(429, 'data too large') : undefined);
    expect(await push()).toMatchObject({ code: 1, stderr: expect.stringMatching(/Failed a.md: .*data too large/) });
    expect(cluster.paths()).toEqual(['b.md', 'docs/c.md']);
  });

  test('an index that takes no file stops the push', async () => {
    const { cluster, push } = await setUp(many(30));
    cluster.refuse = () => refusal(403, 'index is read-only');
    expect(await push()).toMatchObject({ code: 6, stderr: expect.stringMatching(/Error: .*read-only/) });
  });

  test('a request that is too large is split', async () => {
    const { cluster, push } = await setUp({ ...FILES, 'big.md': 'word '.repeat(2000) });
    cluster.script({ bulk: ({ text }) => (text.length > 9000 ? { status: 413, body: '' } : undefined) });
    expect(await push()).toMatchObject({ code: 1, stderr: expect.stringContaining('Failed big.md') });
    expect(cluster.paths()).toEqual(ALL);
  });

  test('a hang is tried again, and then ends the push', async () => {
    const { cluster, push } = await setUp();
    cluster.script({ bulk: REPLIES.hang });
    const { code, stderr } = await push(['--timeout', '1']);
    expect([code, bulks(cluster).length]).toEqual([7, 3]);
    expect(stderr).toMatch(/Error: .* did not answer in time/);
  });

  test("a web server's 404 is not taken for a missing index", async () => {
    const { cluster, push } = await setUp();
    cluster.script({ mapping: REPLIES.notFoundPage });
    expect(await push(['--dry-run'])).toMatchObject({ code: 6, stderr: expect.stringContaining('address in --url') });
  });

  test.each(['mapping', 'refresh', 'search', 'bulk'])('a strange reply to %s is no success', async (door) => {
    const { cluster, push } = await setUp();
    cluster.script({ [door]: REPLIES.otherJson });
    expect(await push()).toMatchObject({ code: 6, stderr: expect.stringContaining('could not be read') });
  });
});

describe('credentials and usage', () => {
  test.each([
    [{ TERRAPHIM_INDEX_TOKEN: 'Bearer hunter2' }, 'Bearer hunter2'],
    [{ TERRAPHIM_INDEX_USERNAME: 'ci', TERRAPHIM_INDEX_PASSWORD: 'hunter2' }, `Basic ${btoa('ci:hunter2')}`],
  ])('%j is sent and never shown, and a 401 is not tried again', async (env, header) => {
    const { cluster, push } = await setUp();
    cluster.refuse = () => refusal(400, `Bad ${header}`);
    const quoted = await push(['--json'], { env });
    expect(quoted.stdout + quoted.stderr).not.toContain(header);
    cluster.requests.length = 0;
    cluster.script({ mapping: { status: 401, body: 'Unauthorized' } });
    expect(await push([], { env })).toMatchObject({
      code: 5,
      stderr: expect.stringContaining('TERRAPHIM_INDEX_TOKEN'),
    });
    expect(cluster.requests.map(({ headers }) => headers.authorization)).toEqual([header]);
  });

  test.each([
    ['--index', 'docs*'],
    ['--index', '_all'],
    ['--index', 'Docs'],
    ['--repo', ''],
    ['--repo', 'my shop'],
    ['--url', 'HOST'],
    ['--url', 'http://me:hunter2@HOST'],
  ])('%s %j is wrong usage', async (flag, value) => {
    const { cluster, push } = await setUp();
    const { code, stderr } = await push([flag, value.replace('HOST', new URL(cluster.url).host)]);
    expect([code, cluster.requests]).toEqual([2, []]);
    expect(stderr).not.toContain('hunter2');
  });
});
