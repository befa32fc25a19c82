import type { Command } from 'commander';

interface CommandEntry {
  name: string;
  aliases?: string[];
  summary: string;
  /** Only the command that runs is loaded. Its `define` adds the arguments, the example and the action. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: CommandEntry[] = [
  { name: 'adopt', summary: 'use the glossaries and word lists that a project has', load: () => import('./adopt') },
  { name: 'report', summary: "show how a project's words are spelt and used", load: () => import('./report') },
  { name: 'setup', summary: 'create a role and a starter glossary', load: () => import('./setup') },
  {
    name: 'search',
    aliases: ['q', 's', 'query', 'find'],
    summary: 'search your files, with synonyms in mind',
    load: () => import('./search'),
  },
  { name: 'index', summary: 'push files to a shared index on OpenSearch', load: () => import('./index-push') },
  { name: 'suggest', summary: 'complete a term', load: () => import('./suggest') },
  { name: 'replace', summary: 'rewrite or link the terms in a text', load: () => import('./replace') },
  { name: 'extract', summary: 'print the passages that mention a term', load: () => import('./extract') },
  { name: 'validate', summary: 'check a text against the glossary or a checklist', load: () => import('./validate') },
  { name: 'check', summary: "report the editor's warnings, for CI", load: () => import('./check') },
  { name: 'graph', aliases: ['g', 'kg'], summary: 'list or draw the concepts', load: () => import('./graph') },
  { name: 'roles', aliases: ['r', 'role'], summary: 'list or select roles', load: () => import('./roles') },
  {
    name: 'config',
    aliases: ['c', 'cfg'],
    summary: 'show, check or change the config',
    load: () => import('./config'),
  },
  {
    name: 'repl',
    aliases: ['i', 'interactive'],
    summary: 'explore the glossary at a prompt',
    load: () => import('./repl'),
  },
  { name: 'doctor', summary: 'check the installation and this project', load: () => import('./doctor') },
  { name: 'mcp', summary: 'run the MCP server, or add it to an assistant', load: () => import('./mcp') },
  { name: 'hook', summary: "judge a coding agent's tool call", load: () => import('./hook') },
  { name: 'guard', summary: 'decide whether a shell command may run', load: () => import('./guard') },
  { name: 'learn', summary: 'keep failed commands and their corrections', load: () => import('./learn') },
  { name: 'code', summary: 'run a gated coding agent', load: () => import('./code') },
  { name: 'chat', summary: 'ask a model, with search results as its sources', load: () => import('./chat') },
  {
    name: 'evaluate',
    summary: 'judge whether a change made the code better or worse',
    load: () => import('./evaluate'),
  },
  { name: 'trust', summary: "let a project's config name hosts and outside paths", load: () => import('./trust') },
  { name: 'lsp', summary: 'run the language server', load: () => import('./lsp') },
];
