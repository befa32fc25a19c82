import type { Command } from 'commander';

interface CommandEntry {
  name: string;
  aliases?: string[];
  summary: string;
  /** Only the command that runs is loaded. Its `define` adds the arguments, the example and the action. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

/** The commands under their `--help` headings. Those for coding agents come last, as a writer needs none of them. */
export const COMMAND_GROUPS: Record<string, CommandEntry[]> = {
  'Check your writing:': [
    {
      name: 'adopt',
      summary: "find a project's glossaries and word lists, and use them",
      load: () => import('./adopt'),
    },
    { name: 'report', summary: "show how a project's words are spelt and used", load: () => import('./report') },
    {
      name: 'check',
      summary: 'list or fix the warnings that the editor shows, for CI too',
      load: () => import('./check'),
    },
    { name: 'validate', summary: 'check a text against the glossary or a checklist', load: () => import('./validate') },
    { name: 'replace', summary: 'rewrite or link the terms in a text', load: () => import('./replace') },
  ],
  'Search and explore:': [
    {
      name: 'search',
      aliases: ['q', 's', 'query', 'find'],
      summary: 'search your files for words and their synonyms',
      load: () => import('./search'),
    },
    { name: 'suggest', summary: 'complete a term', load: () => import('./suggest') },
    { name: 'extract', summary: 'print the passages that mention a term', load: () => import('./extract') },
    { name: 'graph', aliases: ['g', 'kg'], summary: 'list or draw the concepts', load: () => import('./graph') },
    {
      name: 'repl',
      aliases: ['i', 'interactive'],
      summary: 'explore the glossary at a prompt',
      load: () => import('./repl'),
    },
    { name: 'chat', summary: 'ask a model, with search results as its sources', load: () => import('./chat') },
    { name: 'index', summary: 'push files to a shared index on OpenSearch', load: () => import('./index-push') },
  ],
  'Set up:': [
    { name: 'setup', summary: 'create a role and a starter glossary', load: () => import('./setup') },
    { name: 'roles', aliases: ['r', 'role'], summary: 'list or select roles', load: () => import('./roles') },
    {
      name: 'config',
      aliases: ['c', 'cfg'],
      summary: 'show, check or change the config',
      load: () => import('./config'),
    },
    { name: 'trust', summary: "let a project's config use hosts and outside paths", load: () => import('./trust') },
    { name: 'doctor', summary: 'check the installation and this project', load: () => import('./doctor') },
    { name: 'lsp', summary: 'run the language server, for other editors', load: () => import('./lsp') },
  ],
  'Work with coding agents:': [
    { name: 'mcp', summary: 'run the MCP server, or add it to an assistant', load: () => import('./mcp') },
    { name: 'hook', summary: "judge a coding agent's tool call", load: () => import('./hook') },
    { name: 'guard', summary: 'decide whether a shell command may run', load: () => import('./guard') },
    { name: 'learn', summary: 'keep failed commands and their corrections', load: () => import('./learn') },
    { name: 'code', summary: 'let a model work on a task, under your rules', load: () => import('./code') },
    {
      name: 'evaluate',
      summary: 'judge whether a change made the code better or worse',
      load: () => import('./evaluate'),
    },
  ],
};

export const COMMANDS: CommandEntry[] = Object.values(COMMAND_GROUPS).flat();
