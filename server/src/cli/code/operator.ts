import type { Operator } from '../../agent/code/sitting';
import { ask, canAsk } from '../support/ask';
import { note, oneLine, printable } from '../support/output';

export function terminalOperator(): Operator {
  const interrupt = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => interrupt.abort());
  const approved = new Set<string>();
  const approve = async (command: string, why: string, signal: AbortSignal): Promise<boolean> => {
    if (approved.has(command)) return true;
    // The command is not clipped or redacted, since the user must see all that would run.
    const shown = printable(command).replace(/^/gm, '  $ ');
    const answer = await ask(`${shown}\n${oneLine(why)} Run it? [y]es, [a]lways in this run, [N]o`, signal);
    signal.throwIfAborted();
    if (/^a(?:lways)?$/.test(answer)) approved.add(command);
    return approved.has(command) || /^y(?:es)?$/.test(answer);
  };
  return { tell: note, approve: canAsk() ? approve : undefined, signal: interrupt.signal };
}
