import { Argument, type Command } from 'commander';
import { projectRootAround } from '../../project/project-root';
import { ASSISTANTS, installServer, type Assistant } from '../../services/setup/mcp-install';
import { configPathOf } from '../support/globals';
import { withExamples } from '../support/help';
import { oneLine, printResult } from '../support/output';

export function defineMcpInstall(command: Command): void {
  withExamples(command, 'terraphim-agent mcp install claude', 'terraphim-agent mcp install cursor --project')
    .description("add the server to an assistant's config, keeping all else in it")
    .addArgument(new Argument('<assistant>').choices(Object.keys(ASSISTANTS)))
    .option('--project', "write this project's config, in place of your own (always so for vscode)")
    .action((assistant: Assistant, { project = false }: { project?: boolean }) => {
      const root = projectRootAround();
      const { file, changed } = installServer(assistant, { root, project, configPath: configPathOf(command) });
      const { label } = ASSISTANTS[assistant];
      printResult({ assistant, file, changed }, () => [
        oneLine(changed ? `Added Terraphim to ${file}. Restart ${label} to use it.` : `${file} has Terraphim already.`),
      ]);
    });
}
