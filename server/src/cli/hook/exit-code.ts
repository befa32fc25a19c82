import { EXIT } from '../support/failure';
import { output } from '../support/output';

/** To a host, exit code 2 blocks the tool call. A mistake in the hook's own flags must not block them all. */
export function keepFromBlocking(args: string[]): void {
  const failedBeforeAnyCommand = output.command === 'terraphim-agent' && args.includes('hook');
  const isHook = (output.command === 'hook' && !args.includes('install')) || failedBeforeAnyCommand;
  if (isHook && process.exitCode === EXIT.usage) process.exitCode = EXIT.failure;
}
