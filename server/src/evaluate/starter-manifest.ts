/** `evaluate init`: a manifest that fits the tools that a project already uses. */
import { stringify } from 'yaml';
import { parseJson } from '../core/text/json';
import { DISK, readTextFile, statOf } from '../host/disk';
import { namesIn } from '../host/files';
import { UserError } from '../host/user-error';
import { writeFile } from '../host/write';
import { MANIFEST_PATHS } from './judge/judge';
import { MANIFEST_VERSION, type MetricSpec } from './judge/schema';

type Metric = Pick<MetricSpec, 'id' | 'command' | 'format' | 'report'>;

interface Toolchain {
  name: string;
  setup: string[];
  metrics: Metric[];
}

type Read = (name: string) => string | undefined;

const HEADER = `# How \`terraphim-agent evaluate\` judges a change. It is read from the baseline, so commit it to your main branch.
# The commands run in a fresh checkout of each commit, from its root.
`;

export function writeStarterManifest(root: string): { path: string; metrics: Metric[] } {
  const existing = MANIFEST_PATHS.find((name) => statOf(`${root}/${name}`));
  if (existing) throw new UserError(`${existing} is there already. Edit it, or delete it first.`);
  const read: Read = (name) => (statOf(`${root}/${name}`)?.isFile() ? readTextFile(`${root}/${name}`) : undefined);
  const names = namesIn(root, DISK);
  const found = [npm, cargo, python].flatMap((detect) => detect(read, names) ?? []);
  if (found.length === 0)
    throw new UserError(
      `${root} has no package.json, Cargo.toml or Python project. Write ${MANIFEST_PATHS[0]} yourself.`,
    );
  const metrics = found.flatMap(({ name, metrics }) =>
    metrics.map((metric) => (found.length > 1 ? { ...metric, id: `${name}-${metric.id}` } : metric)),
  );
  const manifest = {
    version: MANIFEST_VERSION,
    strategy: 'weighted',
    setup: found.flatMap(({ setup }) => setup),
    timeout_seconds: 600,
    metrics,
    thresholds: { improved_pct: 10, degraded_pct: 5 },
    exclude: [],
  };
  writeFile(`${root}/${MANIFEST_PATHS[0]}`, HEADER + stringify(manifest, { lineWidth: 0 }));
  return { path: MANIFEST_PATHS[0]!, metrics };
}

const NPM_INSTALLS: [lock: string, install: string, run: string][] = [
  ['pnpm-lock.yaml', 'pnpm install --frozen-lockfile', 'pnpm exec'],
  ['yarn.lock', 'yarn install --frozen-lockfile', 'yarn --silent'],
  ['bun.lock', 'bun install --frozen-lockfile', 'bunx'],
  ['package-lock.json', 'npm ci --include=dev', 'npx --no --'],
];

function npm(read: Read, names: string[]): Toolchain | undefined {
  const text = read('package.json');
  if (text === undefined) return undefined;
  const json = parseJson(text) as Record<string, Record<string, string> | undefined> | undefined;
  if (!json) throw new UserError('package.json is not valid JSON. Fix it first.');
  const packages = { ...json.dependencies, ...json.devDependencies };
  const [, install = 'npm install --include=dev', run = 'npx --no --'] =
    NPM_INSTALLS.find(([lock]) => names.includes(lock)) ?? [];
  const { test = '', lint = '' } = json.scripts ?? {};
  const metrics = npmTests(test, packages, run);
  if (packages.eslint || names.some((name) => /^(?:eslint\.config\.|\.eslintrc)/.test(name))) {
    const own = /^eslint\b[^;&|]*$/.test(lint) && !lint.includes('--fix');
    metrics.push({
      id: 'lint',
      command: `${own ? 'npm run --silent lint --' : `${run} eslint .`} --format json`,
      format: 'eslint',
    });
  }
  return { name: 'npm', setup: Object.keys(packages).length > 0 || json.workspaces ? [install] : [], metrics };
}

const [XML_REPORT, JSON_REPORT] = ['evaluate-tests.xml', 'evaluate-tests.json'];

/** The test runners that we know, with the flags that make each report its tests by name. */
const RUNNERS: [name: string, flags: string, Pick<Metric, 'format' | 'report'>][] = [
  ['vitest', `--run --reporter=junit --outputFile=${XML_REPORT}`, { format: 'junit', report: XML_REPORT }],
  ['jest', `--json --outputFile=${JSON_REPORT}`, { format: 'jest', report: JSON_REPORT }],
  [
    'mocha',
    `--no-bail --reporter xunit --reporter-option output=${XML_REPORT}`,
    { format: 'junit', report: XML_REPORT },
  ],
];

/** The metric for a package's tests. For a runner that we do not know, only the exit code is used. */
function npmTests(script: string, packages: Record<string, string>, run: string): Metric[] {
  const steps = script.split(/[;&|]+/).map((step) => step.trim());
  const own = steps.find((step) => /\bnode (?:.* )?--test(?![\w-])/.test(step));
  if (own) {
    // Insert the flags next to `--test`, since Node needs them before the file names.
    const command = own
      .replace(/ --test-reporter[\w-]*[= ]\S+/g, '')
      .replace(/--test(?![\w-])/, `--test --test-reporter=junit --test-reporter-destination=${XML_REPORT}`);
    return [{ id: 'tests', command, format: 'junit', report: XML_REPORT }];
  }
  for (const [name, flags, reading] of RUNNERS) {
    const step = steps.find((each) => new RegExp(`\\b${name}\\b`).test(each));
    if (!step && !packages[name]) continue;
    const alone = step?.startsWith(name) === false ? step : `${run} ${step ?? name}`;
    return [{ id: 'tests', command: `${step && step === steps.at(-1) ? 'npm test --' : alone} ${flags}`, ...reading }];
  }
  return script && !script.includes('no test specified')
    ? [{ id: 'tests', command: 'npm test', format: 'exit-code' }]
    : [];
}

function cargo(read: Read): Toolchain | undefined {
  if (read('Cargo.toml') === undefined) return undefined;
  const metrics: Metric[] = [
    { id: 'tests', command: 'cargo test --workspace --no-fail-fast', format: 'libtest' },
    { id: 'lint', command: 'cargo clippy --workspace --all-targets --message-format=json', format: 'cargo' },
  ];
  return { name: 'cargo', setup: [], metrics };
}

function python(read: Read, names: string[]): Toolchain | undefined {
  const isPackage = names.includes('setup.py') || /^\[(?:project|build-system)\]/m.test(read('pyproject.toml') ?? '');
  const requirements = names.filter((name) => /^requirements.*\.txt$/.test(name));
  if (!isPackage && requirements.length === 0 && !names.includes('pyproject.toml')) return undefined;
  const isWindows = process.platform === 'win32';
  const own = isWindows ? '.venv\\Scripts\\python' : '.venv/bin/python';
  const wanted = [...(isPackage ? ['-e .'] : []), ...requirements.map((name) => `-r "${name}"`), 'pytest ruff'];
  const usesUv = names.includes('uv.lock');
  const run = usesUv ? 'uv run --with pytest --with ruff python -m' : `${own} -m`;
  const report = 'evaluate-pytest.xml';
  return {
    name: 'python',
    setup: usesUv
      ? ['uv sync --frozen']
      : [`${isWindows ? 'py' : 'python3'} -m venv .venv`, `${own} -m pip install --quiet ${wanted.join(' ')}`],
    metrics: [
      { id: 'tests', command: `${run} pytest --junitxml=${report}`, format: 'junit', report },
      { id: 'lint', command: `${run} ruff check --output-format sarif`, format: 'sarif' },
    ],
  };
}
