import type { Command } from 'commander';
import { version } from '../../../package.json';
import { installedPath } from '../host/installation';
import { listFiles } from '../host/ripgrep';
import type { Project } from '../project/project';
import type { Role } from '../project/role';
import { allProblems, sourceProblems } from '../services/health';
import { EXIT } from './support/failure';
import { withExamples } from './support/help';
import { counted, oneLine, paint, printResult } from './support/output';
import { shownPath } from './support/paths';
import { openQuietly } from './support/project';

interface Check {
  name: string;
  status: keyof typeof MARKS;
  message: string;
}

const MARKS = { ok: ['green', '✓'], warning: ['yellow', '!'], error: ['red', '✗'] } as const;

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent doctor').action(doctor);
}

async function doctor(_: unknown, command: Command): Promise<void> {
  const checks: Check[] = [
    { name: 'version', status: 'ok', message: `Terraphim Lens ${version} on Node ${process.versions.node}` },
    ...(await failingAs('ripgrep', ripgrepChecks())),
    ...(await failingAs('config', projectChecks(command))),
  ];
  const healthy = checks.every(({ status }) => status !== 'error');
  printResult({ healthy, checks }, () =>
    checks.map(
      ({ name, status, message }) => `${paint(MARKS[status][0], MARKS[status][1])} ${name}: ${oneLine(message)}`,
    ),
  );
  if (!healthy) process.exitCode = EXIT.failure;
}

function failingAs(name: string, checks: Promise<Check[]>): Promise<Check[]> {
  return checks.catch(({ message }: Error) => [{ name, status: 'error', message }]);
}

async function ripgrepChecks(): Promise<Check[]> {
  await listFiles(installedPath('templates'));
  return [{ name: 'ripgrep', status: 'ok', message: 'it runs' }];
}

async function projectChecks(command: Command): Promise<Check[]> {
  const { project } = await openQuietly(command);
  const problems = await allProblems(project);
  const files = [...new Set(project.roles.flatMap(({ definedAt }) => (definedAt ? shownPath(definedAt.file) : [])))];
  return [
    { name: 'project', status: 'ok', message: `${project.folder} (${project.trusted ? 'trusted' : 'not trusted'})` },
    {
      name: 'config',
      status: 'ok',
      message: files.length > 0 ? `roles from ${files.join(', ')}` : 'no roles; none are needed',
    },
    ...project.roles.map((role) => roleCheck(project, role)),
    ...problems.map(({ message, isError }): Check => ({
      name: 'loading',
      status: isError ? 'error' : 'warning',
      message,
    })),
    ...sourceProblems(project).map((message): Check => ({ name: 'source', status: 'warning', message })),
  ];
}

function roleCheck(project: Project, role: Role): Check {
  const { concepts, termCount } = project.graphOf(role);
  const glossary =
    concepts.length > 0
      ? `${counted(concepts.length, 'concept')}, ${counted(termCount, 'term')}`
      : 'no glossary (write kg/NAME.md or glossary.md, or run `terraphim-agent setup`)';
  const sources = role.haystacks.map(({ service, location }) =>
    service === 'Ripgrep' ? shownPath(location) : service,
  );
  const name = role.name + (role === project.selectedRole ? ' (selected)' : '');
  const message = `${name}: ${glossary}; searches ${sources.join(', ') || 'the project'}`;
  return { name: 'role', status: concepts.length > 0 ? 'ok' : 'warning', message };
}
