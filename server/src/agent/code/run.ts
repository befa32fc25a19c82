/** Starts or resumes a run. */
import type { ChecklistResult } from '../../core/features/checklists/report';
import { secretsIn } from '../../core/text/secrets';
import { realPath } from '../../host/disk';
import type { Project } from '../../project/project';
import type { View } from '../../project/view';
import type { Workspace } from '../../project/workspace';
import { loadGuard } from '../../services/gate/guard-rules';
import { Search } from '../../services/search/search';
import { SearchThread } from '../../services/search/search-thread';
import { findChecklist } from '../../services/validate';
import { endpointForCode } from '../model/endpoint';
import { ReasoningDemands } from '../model/reasoning-demands';
import { RUN_VERSION } from './events';
import { checklistOf, runLoop, type Ending } from './loop';
import { loadPolicy } from './policy';
import { allOf, allowedSoFar, answerOf, closingReply } from './progress';
import { allowedCommands, conceptsOfTask, systemPrompt, TRY_AGAIN } from './prompt';
import { newRunId, RunLog } from './run-store';
import type { Limits, Operator, Sitting } from './sitting';

export interface SittingOptions {
  workspace: Workspace;
  project: Project;
  view: View;
  /** The real path of the folder to work in. */
  folder: string;
  allow: string[];
  limits: Limits;
  operator: Operator;
}

export interface Outcome extends Ending {
  id: string;
  /** The folder that holds the transcript and the audit log. */
  folder: string;
  answer?: string;
  refusals: number;
  checklist?: ChecklistResult;
}

export async function startRun(
  task: string,
  checklistName: string | undefined,
  options: SittingOptions,
): Promise<Outcome> {
  const { view, folder, allow } = options;
  const sitting = sittingOf(newRunId(), options);
  const checklist = checklistName === undefined ? undefined : findChecklist(view.here.graph, checklistName);
  const concepts = conceptsOfTask(task, view.here.graph);
  return sitting.log.hold(() => {
    grant(sitting, allow);
    const text = systemPrompt(concepts, sitting.gate, checklist);
    const role = view.role.name;
    sitting.log.add({ type: 'start', version: RUN_VERSION, workspace: folder, role, text, task, checklist, allow });
    sitting.tell(`Run ${sitting.log.id}, in ${folder}`);
    if (concepts.length > 0) sitting.tell(`Concepts: ${concepts.map(({ name }) => name).join(', ')}`);
    return finish(sitting);
  });
}

export async function resumeRun(id: string, message: string | undefined, options: SittingOptions): Promise<Outcome> {
  const sitting = sittingOf(id, options);
  const { log } = sitting;
  return log.hold(() => {
    const last = log.events.at(-1);
    const isStuck = last?.type === 'end' && (last.verdict === 'denied' || last.verdict === 'checklist-failed');
    const text = message ?? (isStuck ? TRY_AGAIN : undefined);
    if (options.allow.length > 0) log.add({ type: 'allowed', allow: options.allow });
    if (text) log.add({ type: 'message', from: 'user', text: [text, ...allowedCommands(options.allow)].join('\n') });
    grant(sitting, allowedSoFar(log.events));
    sitting.tell(`Run ${id}, resumed in ${options.folder}`);
    return finish(sitting);
  });
}

/** The policy and the rules are read only here, so nothing that the model writes can change them during the sitting. */
function sittingOf(id: string, { workspace, project, view, folder, limits, operator }: SittingOptions): Sitting {
  const endpoint = endpointForCode(view.role);
  const policy = loadPolicy(view);
  const { layers, problems } = loadGuard(view.root);
  const log = new RunLog(id, [endpoint.apiKey ?? '', ...secretsIn(process.env)]);
  const tell = (line: string): void => operator.tell(log.redact(line));
  for (const notice of [...policy.notices, ...problems.map(({ message }) => message)]) tell(`Warning: ${notice}`);
  const { rewriteRules } = view.here;
  const gate = { workspace: folder, root: realPath(view.root), policy, rewriteRules, guard: layers };
  const search = new Search(workspace, new SearchThread());
  return { ...operator, tell, log, project, view, search, gate, endpoint, demands: new ReasoningDemands(), limits };
}

function grant({ gate }: Sitting, patterns: string[]): void {
  gate.policy.commands.allow.push(...patterns.map((text) => ({ text, from: '--allow' })));
}

async function finish(sitting: Sitting): Promise<Outcome> {
  const { log } = sitting;
  const ending = await runLoop(sitting);
  log.add({ type: 'end', ...ending });
  const hasAnswer = closingReply(log.events) !== undefined;
  return {
    ...ending,
    id: log.id,
    folder: log.folder,
    answer: hasAnswer ? log.redact(answerOf(log.events)) : undefined,
    refusals: allOf(log.events, 'result').filter(({ outcome }) => outcome === 'refused').length,
    checklist: hasAnswer ? checklistOf(sitting) : undefined,
  };
}
