import type { Command } from 'commander';
import { version } from '../../../package.json';
import { counted } from '../core/text/counted';
import type { Project } from '../project/project';
import type { Role } from '../project/role';
import { entryFaults } from '../services/agent-hosts/entry-faults';
import { adoptionChecks, projectFaults, ripgrepHealth, type HealthCheck } from '../services/health';
import { EXIT } from './support/failure';
import { withExamples } from './support/help';
import { oneLine, paint, printResult } from './support/output';
import { shownPath } from './support/paths';
import { openQuietly } from './support/project';

const MARKS = { ok: ['green', '✓'], warning: ['yellow', '!'], error: ['red', '✗'] } as const;

export function define(command: Command): void {
  withExamples(command, 'terraphim-agent doctor').action(doctor);
}

async function doctor(_: unknown, command: Command): Promise<void> {
  const checks: HealthCheck[] = [
    { name: 'version', status: 'ok', message: `Terraphim Lens ${version} on Node ${process.versions.node}` },
    await ripgrepHealth(),
    ...(await projectChecks(command).catch(({ message }: Error): HealthCheck[] => [
      { name: 'config', status: 'error', message },
    ])),
  ];
  const healthy = checks.every(({ status }) => status !== 'error');
  printResult({ healthy, checks }, () =>
    checks.map(
      ({ name, status, message }) => `${paint(MARKS[status][0], MARKS[status][1])} ${name}: ${oneLine(message)}`,
    ),
  );
  if (!healthy) process.exitCode = EXIT.failure;
}

async function projectChecks(command: Command): Promise<HealthCheck[]> {
  const { project, view } = await openQuietly(command);
  const faults = await projectFaults(project);
  const files = [...new Set(project.roles.flatMap(({ definedAt }) => (definedAt ? shownPath(definedAt.file) : [])))];
  return [
    {
      name: 'project',
      status: 'ok',
      message: `${project.folder} (${project.config.trusted ? 'trusted' : 'not trusted'})`,
    },
    {
      name: 'config',
      status: 'ok',
      message: files.length > 0 ? `roles from ${files.join(', ')}` : 'no roles; none are needed',
    },
    ...project.roles.map((role) => roleCheck(project, role)),
    ...faults,
    ...(await adoptionChecks(view)),
    ...(await entryFaults(project.folder)).map((message): HealthCheck => ({
      name: 'agents',
      status: 'warning',
      message,
    })),
  ];
}

function roleCheck(project: Project, role: Role): HealthCheck {
  const { concepts, termCount, ruleCount, checklists } = project.view(role.name).graph;
  const ownChecklists = checklists.filter(({ path }) => path !== undefined).length;
  const sizes = [
    ...(concepts.length > 0 ? [counted(concepts.length, 'concept'), counted(termCount, 'term')] : []),
    ...(ruleCount > 0 ? [counted(ruleCount, 'word rule')] : []),
    ...(ownChecklists > 0 && concepts.length + ruleCount === 0 ? [counted(ownChecklists, 'checklist')] : []),
  ];
  const glossary =
    sizes.join(', ') || 'no glossary (write kg/NAME.md or glossary.md, or run `terraphim-agent adopt` or `setup`)';
  const sources = role.haystacks.map(({ service, location }) =>
    service === 'Ripgrep' ? shownPath(location) : service,
  );
  const name = role.name + (role === project.role() ? ' (selected)' : '');
  const message = `${name}: ${glossary}; searches ${sources.join(', ') || 'the project'}`;
  return { name: 'role', status: sizes.length > 0 ? 'ok' : 'warning', message };
}
