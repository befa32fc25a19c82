/** Runs are kept in the user's data folder. In the project, a clone could plant one, and the model could edit its own. */
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parseJson } from '../../core/text/json';
import { REDACTED, redactSecrets } from '../../core/text/secrets';
import { DISK, statOf } from '../../host/disk';
import { namesIn } from '../../host/files';
import { withLock } from '../../host/lock';
import { resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { dataFolder } from '../../host/user-folders';
import { appendLine, dropTornLine } from '../../host/write';
import { eventSchema, redactedEvent, redactedJson, RUN_VERSION, type EventOf, type RunEvent } from './events';

const LOCK_WAIT_MS = 500;

/** A log could not be written. This ends the run, since every action must be recorded. */
export class LogFailure extends UserError {}

/** One run's transcript and audit log. Secrets are kept in memory only, and are redacted from both files. */
export class RunLog {
  readonly folder: string;
  events: RunEvent[] = [];
  /** Whether the model has been shown a text with a secret taken out. */
  hasGaps = false;

  constructor(
    readonly id: string,
    private readonly secrets: readonly string[],
  ) {
    this.folder = folderOf(id);
  }

  get start(): EventOf<'start'> {
    return this.events[0] as EventOf<'start'>;
  }

  get auditPath(): string {
    return `${this.folder}/audit.jsonl`;
  }

  readonly redact = (text: string): string => redactSecrets(text, this.secrets);

  redactForModel(text: string): string {
    const redacted = this.redact(text);
    this.hasGaps ||= redacted !== text;
    return redacted;
  }

  /** Loads the run, and locks it against other processes until `work` ends. */
  hold<T>(work: () => Promise<T>): Promise<T> {
    return withLock(this.folder, LOCK_WAIT_MS, () => {
      this.events = readEvents(this.id);
      this.hasGaps = JSON.stringify(this.events).includes(REDACTED);
      for (const file of [transcriptOf(this.id), this.auditPath]) dropTornLine(file);
      return work();
    });
  }

  add(event: RunEvent): void {
    append(transcriptOf(this.id), JSON.stringify({ ...redactedEvent(event, this.redact), at: new Date() }));
    this.events.push(event);
  }

  audit(entry: object): void {
    append(this.auditPath, redactedJson({ version: RUN_VERSION, at: new Date(), run: this.id, ...entry }, this.redact));
  }
}

/** An id starts with the time, so that ids sort from oldest to newest. */
export function newRunId(): string {
  const time = new Date().toISOString().replace(/\D/g, '');
  return `${time.slice(0, 8)}-${time.slice(8, 14)}-${time.slice(14)}${randomBytes(2).toString('hex')}`;
}

/** The run with this id, else the newest one that was started in this folder. */
export function findRun(id: string | undefined, folder: string): { id: string; start: EventOf<'start'> } {
  const ids = namesIn(folderOf('.'), DISK).reverse();
  const found = ids.find((known) => (id === undefined ? workspaceOf(known) === folder : known === id));
  const [start] = found === undefined ? [] : readEvents(found);
  if (start?.type === 'start') return { id: found!, start };
  throw new UserError(
    id === undefined
      ? 'No run was started in this folder. `code run` starts one.'
      : `There is no run “${id}” in ${folderOf('.')}.`,
  );
}

function folderOf(id: string): string {
  return resolvePath(dataFolder(), 'runs', id);
}

function transcriptOf(id: string): string {
  return `${folderOf(id)}/transcript.jsonl`;
}

/**
 * The transcript's lines. A last line with no line break was cut off by a kill, and is dropped: nothing acted on it.
 */
function linesOf(id: string): string[] {
  const file = transcriptOf(id);
  return statOf(file) ? new TextDecoder().decode(readFileSync(file)).split('\n').slice(0, -1) : [];
}

function workspaceOf(id: string): unknown {
  return (parseJson(linesOf(id)[0] ?? '') as { workspace?: unknown } | undefined)?.workspace;
}

function readEvents(id: string): RunEvent[] {
  return linesOf(id).flatMap((line, index) => {
    if (line.trim() === '') return [];
    const json = parseJson(line) as { version?: number } | undefined;
    const event = eventSchema.safeParse(json).data;
    if (event) return event;
    const fault =
      json?.version && json.version > RUN_VERSION ? 'needs a newer Terraphim Lens' : `is damaged on line ${index + 1}`;
    throw new UserError(`${transcriptOf(id)} ${fault}. It was not changed; \`code run\` starts a new run.`);
  });
}

function append(file: string, line: string): void {
  try {
    appendLine(file, line);
  } catch (error) {
    throw new LogFailure(`${(error as Error).message} The run stops.`);
  }
}
