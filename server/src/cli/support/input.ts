import { isUtf8 } from 'node:buffer';
import { MAX_FILE_BYTES } from '../../host/files';
import { CommandFailure, EXIT } from './failure';

/** The argument if there is one, else all of standard input, without a BOM. `what` names it in a failure. */
export async function textOrStdin(argument: string | undefined, what = 'text'): Promise<string> {
  if (argument !== undefined) return argument;
  if (process.stdin.isTTY) throw new CommandFailure(`Give the ${what} as an argument, or pipe it in.`, EXIT.usage);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new CommandFailure('The input is larger than 10 MiB. Split it.', EXIT.failure);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new CommandFailure('The input is not UTF-8 text. Convert it to UTF-8.', EXIT.failure);
  return new TextDecoder().decode(bytes);
}
