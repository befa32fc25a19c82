import { InvalidArgumentError, Option, type Command } from 'commander';
import { statOf } from '../../host/disk';
import { isLoopback } from '../../host/http';
import { resolvePath } from '../../host/paths';
import { TOOL_SETS, type ToolSet } from '../../mcp/tool-sets';
import { WORKSPACE_VARIABLE } from '../../services/agent-hosts/mcp-hosts';
import { CommandFailure, EXIT } from '../support/failure';
import { configPathOf } from '../support/globals';
import { note } from '../support/output';
import { withRole } from '../support/project';

const DEFAULT_BIND = '127.0.0.1:8000';

interface Options {
  tools: ToolSet;
  sse?: boolean;
  bind?: URL;
  workspace?: string;
  configDir?: string;
  agentDataDir?: string;
  role?: string;
  allowNewSources?: boolean;
  trusted?: boolean;
}

export function defineServe(command: Command): Command {
  return (
    withRole(command)
      .option('--workspace <folder>', 'serve the project around this folder, in place of the current one')
      .addOption(
        new Option('--tools <set>', 'offer every tool, or only the five that a coding agent needs')
          .choices(TOOL_SETS)
          .default('all'),
      )
      .option('--sse', 'serve HTTP, in place of standard input and output: SSE at /sse, Streamable HTTP at /mcp')
      .addOption(
        new Option(
          '--bind <host:port>',
          `where to listen (${DEFAULT_BIND}); off loopback, set TERRAPHIM_MCP_TOKEN`,
        ).argParser(parseAddress),
      )
      .option('--allow-new-sources', 'let a client add folders and hosts that your config does not name')
      // VS Code's workspace trust.
      .addOption(new Option('--trusted').hideHelp())
      // Terraphim AI's server takes these, so client configs have them.
      .addOption(new Option('-p, --profile <name>').hideHelp())
      .addOption(new Option('--config-dir <folder>').conflicts('workspace').hideHelp())
      .addOption(new Option('--agent-data-dir <folder>').hideHelp())
      .addOption(new Option('-v, --verbose').hideHelp())
      .action((options: Options) => serve(options, command))
  );
}

async function serve(options: Options, command: Command): Promise<void> {
  const { tools, sse, bind = parseAddress(DEFAULT_BIND), role, trusted, allowNewSources = false } = options;
  const token = process.env.TERRAPHIM_MCP_TOKEN?.trim() || undefined;
  if (options.bind && !sse) throw new CommandFailure('--bind needs --sse.', EXIT.usage);
  if (!isLoopback(bind) && !token) {
    const message = `Other machines can reach ${bind.host}. Set TERRAPHIM_MCP_TOKEN to a secret that clients must send.`;
    throw new CommandFailure(message, EXIT.usage);
  }
  const from = filledIn(options.workspace ?? options.configDir ?? '.');
  if (!statOf(from)?.isDirectory()) throw new CommandFailure(`There is no folder at ${from}.`, EXIT.usage);

  const config = configPathOf(command);
  const { McpSession } = await import('../../mcp/session');
  const session = new McpSession(
    { from, configPath: config && filledIn(config), role, trusted, allowNewSources },
    tools,
  );
  const warn = (message: string): void => note(`Warning: ${message}`);
  if (sse) {
    const origin = await (await import('../../mcp/http')).serveHttp(session, bind, token);
    note(`Serving ${session.project.folder} at ${origin}/mcp (Streamable HTTP) and ${origin}/sse (SSE).`);
  } else {
    await (await import('../../mcp/stdio')).serveStdio(session, warn);
    if (process.stdin.isTTY) note('Waiting for an MCP client on standard input. See --help.');
  }
  if (options.agentDataDir) warn('--agent-data-dir is ignored: this server has no agent_* tools.');
  for (const { message } of session.project.view().problems) warn(message);
}

/** Cursor's agent runtime leaves the editor's variable as it is written, but starts the server in that folder. */
function filledIn(path: string): string {
  return resolvePath(path.replace(WORKSPACE_VARIABLE, '.'));
}

function parseAddress(value: string): URL {
  const url = /^[^/@?#]+:\d+$/.test(value) && URL.parse(`http://${value}`);
  if (!url) throw new InvalidArgumentError(`Give a host and a port, such as ${DEFAULT_BIND} or [::1]:8000.`);
  return url;
}
