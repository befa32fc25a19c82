import type { Command } from 'commander';

interface CommandEntry {
  name: string;
  aliases?: string[];
  summary: string;
  /** Only the command that runs is loaded. Its `define` adds the arguments, the example and the action. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: CommandEntry[] = [
  { name: 'trust', summary: "let a project's config name hosts and outside paths", load: () => import('./trust') },
  { name: 'lsp', summary: 'run the language server', load: () => import('./lsp') },
];
