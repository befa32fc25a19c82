import * as z from 'zod/mini';
import { UserError } from '../../host/user-error';
import { described } from '../parameters';
import { defineTool } from '../tool';

const message = z.object({
  type: z.enum(['begin', 'match', 'context', 'end', 'summary']),
  data: z.record(z.string(), z.unknown()),
});

export const jsonDecode = defineTool({
  name: 'json_decode',
  title: "Parse ripgrep's JSON lines",
  description: 'Parses the output of `rg --json`, which Terraphim calls Logseq messages.',
  input: { jsonlines: described('One JSON message on each line.', z.string()) },
  output: { messages: z.array(message) },
  run({ jsonlines }) {
    const messages = jsonlines
      .split('\n')
      .flatMap((line, index) => (line.trim() ? decode(line.trim(), index + 1) : []));
    return {
      content: [
        `Successfully parsed ${messages.length} Logseq messages`,
        ...messages.map((one, index) => `Message ${index + 1}: ${JSON.stringify(one)}`),
      ],
      data: { messages },
    };
  },
});

function decode(line: string, number: number): z.output<typeof message> {
  try {
    return message.parse(JSON.parse(line));
  } catch {
    throw new UserError(`Line ${number} of jsonlines is not a message of \`rg --json\`.`);
  }
}
