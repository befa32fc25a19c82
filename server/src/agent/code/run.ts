/** Starts a run, or takes one up again. */
import type { ChecklistResult } from '../../core/features/checklists/report';
import { secretsIn } from '../../core/text/secrets';
import { realPath } from '../../host/files';
import type { Project } from '../../project/project';
import type { Workspace } from '../../project/workspace';
import { loadGuard } from '../../services/gate/guard-rules';
import { Search } from '../../services/search/search';
import { SearchThread } from '../../services/search/search-thread';
import { findChecklist } from '../../services/validate';
import { endpointForCode } from '../model/endpoint';
import { RUN_VERSION } from './events';
import { checklistOf, runLoop, type Ending } from './loop';
import { loadPolicy } from './policy';
import { allOf, allowedSoFar, answerOf, closingReply } from './progress';
import { allowedCommands, conceptsOfTask, systemPrompt, TRY_AGAIN } from './prompt';
import { newRunId, RunLog } from './run-store';
import type { Limits, Operator, Session } from './session';

export interface Sitting {
  workspace: Workspace;
  project: Project;
  /** The real path of the folder to work in. */
  folder: string;
  allow: string[];
  limits: Limits;
  operator: Operator;
}

export interface Outcome extends Ending {
  id: string;
  /** Holds the transcript and the audit log. */
  folder: string;
  answer?: string;
  refusals: number;
  checklist?: ChecklistResult;
}

export async function startRun(task: string, checklistName: string | undefined, sitting: Sitting): Promise<Outcome> {
  const { project, folder, allow } = sitting;
  const session = sessionOf(newRunId(), sitting);
  const checklist = checklistName === undefined ? undefined : findChecklist(project.graph, checklistName);
  const concepts = conceptsOfTask(task, project.graph);
  return session.log.hold(() => {
    grant(session, allow);
    const text = systemPrompt(concepts, session.gate, checklist);
    const role = project.selectedRole.name;
    session.log.add({ type: 'start', version: RUN_VERSION, workspace: folder, role, text, task, checklist, allow });
    session.tell(`Run ${session.log.id}, in ${folder}`);
    if (concepts.length > 0) session.tell(`Concepts: ${concepts.map(({ name }) => name).join(', ')}`);
    return finish(session);
  });
}

export async function resumeRun(id: string, message: string | undefined, sitting: Sitting): Promise<Outcome> {
  const session = sessionOf(id, sitting);
  const { log } = session;
  return log.hold(() => {
    const last = log.events.at(-1);
    const isStuck = last?.type === 'end' && (last.verdict === 'denied' || last.verdict === 'checklist-failed');
    const text = message ?? (isStuck ? TRY_AGAIN : undefined);
    if (sitting.allow.length > 0) log.add({ type: 'allowed', allow: sitting.allow });
    if (text) log.add({ type: 'message', from: 'user', text: [text, ...allowedCommands(sitting.allow)].join('\n') });
    grant(session, allowedSoFar(log.events));
    session.tell(`Run ${id}, resumed in ${sitting.folder}`);
    return finish(session);
  });
}

/** The policy and the rules are read here, once: nothing that the model writes changes them in this sitting. */
function sessionOf(id: string, { workspace, project, folder, limits, operator }: Sitting): Session {
  const endpoint = endpointForCode(project.selectedRole);
  const policy = loadPolicy(project);
  const { layers, problems } = loadGuard(project.folder);
  const log = new RunLog(id, [endpoint.apiKey ?? '', ...secretsIn(process.env)]);
  const tell = (line: string): void => operator.tell(log.redact(line));
  for (const notice of [...policy.notices, ...problems.map(({ message }) => message)]) tell(`Warning: ${notice}`);
  const { rewriteRules } = project;
  const gate = { workspace: folder, root: realPath(project.folder), policy, rewriteRules, guard: layers };
  const search = new Search(workspace, new SearchThread());
  return { ...operator, tell, log, project, search, gate, endpoint, limits };
}

function grant({ gate }: Session, patterns: string[]): void {
  gate.policy.commands.allow.push(...patterns.map((text) => ({ text, from: '--allow' })));
}

async function finish(session: Session): Promise<Outcome> {
  const { log } = session;
  const ending = await runLoop(session);
  log.add({ type: 'end', ...ending });
  const hasAnswer = closingReply(log.events) !== undefined;
  return {
    ...ending,
    id: log.id,
    folder: log.folder,
    answer: hasAnswer ? log.redact(answerOf(log.events)) : undefined,
    refusals: allOf(log.events, 'result').filter(({ outcome }) => outcome === 'refused').length,
    checklist: hasAnswer ? checklistOf(session) : undefined,
  };
}
