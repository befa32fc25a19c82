import { CommanderError } from 'commander';

/** Terraphim's exit codes. */
export const EXIT = { failure: 1, usage: 2, noGraph: 3, noResults: 4, auth: 5, network: 6, timeout: 7 } as const;

/** Ends a command with an exit code of its own. Any other error ends it with `EXIT.failure`. */
export class CommandFailure extends Error {
  constructor(
    message: string,
    readonly exitCode: number,
  ) {
    super(message);
  }
}

export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
    return;
  }
  console.error(`Error: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = error instanceof CommandFailure ? error.exitCode : EXIT.failure;
}
