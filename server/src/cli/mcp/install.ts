import { Argument, Option, type Command } from 'commander';
import { TOOL_SETS, type ToolSet } from '../../mcp/tool-sets';
import { projectRootAround } from '../../project/project-root';
import { ASSISTANTS, type Assistant } from '../../services/agent-hosts/mcp-hosts';
import { prepareServerInstall } from '../../services/agent-hosts/mcp-install';
import { configPathOf } from '../support/globals';
import { withExamples } from '../support/help';
import { oneLine, printResult } from '../support/output';

export function defineMcpInstall(command: Command): void {
  withExamples(
    command,
    'terraphim-agent mcp install claude',
    'terraphim-agent mcp install cursor --project',
    'terraphim-agent mcp install opencode --tools all',
  )
    .description("add the server to an assistant's config, keeping all else in it")
    .addArgument(new Argument('<assistant>').choices(Object.keys(ASSISTANTS)))
    .option('--project', "write this project's config, in place of your own (always so for vscode)")
    .addOption(new Option('--tools <set>', 'the tools that the assistant gets; by default, core').choices(TOOL_SETS))
    .action(install);
}

async function install(assistant: Assistant, _: unknown, command: Command): Promise<void> {
  const { project = false } = command.opts<{ project?: boolean }>();
  const options = { root: projectRootAround(), project, tools: toolsGiven(command), configPath: configPathOf(command) };
  const write = await prepareServerInstall(assistant, options);
  const { file, changed, advice } = write();
  const { label } = ASSISTANTS[assistant];
  const message = changed
    ? `Added Terraphim to ${file}. Restart ${label} to use it.`
    : `${file} has Terraphim already.`;
  printResult({ assistant, file, changed }, () => [message, ...(advice ? [advice] : [])].map((line) => oneLine(line)));
}

/** `mcp` has a flag of the same name, with another default, and takes it from anywhere on the line. */
function toolsGiven({ parent }: Command): ToolSet | undefined {
  return parent?.getOptionValueSource('tools') === 'cli' ? (parent.getOptionValue('tools') as ToolSet) : undefined;
}
