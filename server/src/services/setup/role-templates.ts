/** Terraphim's role templates, with the same ids. */
import type { RelevanceFunction } from '../../project/role';

export interface RoleTemplate {
  id: string;
  name: string;
  shortname: string;
  summary: string;
  relevance?: RelevanceFunction;
  /** What to copy from `templates/`, and to where inside `--path`. With no `into`, it goes beside the user's config. */
  starter?: { template: string; into?: string };
  /** The folder to search if there is no `--path`. `null` means that `--path` is required. */
  folder?: string | null;
  remote?: { service: string; location: string; extra_parameters?: Record<string, string> };
  more?: Record<string, unknown>;
}

const GLOSSARY = { template: 'glossary' };
const RUST = { starter: { template: 'rust' }, remote: { service: 'QueryRs', location: 'https://query.rs' } };
const grepApp = (language: string): RoleTemplate['remote'] => ({
  service: 'GrepApp',
  location: 'https://grep.app',
  extra_parameters: { language },
});

export const ROLE_TEMPLATES: RoleTemplate[] = [
  {
    id: 'frontend-engineer',
    name: 'FrontEnd Engineer',
    shortname: 'frontend',
    summary: 'front-end concepts; searches your project and grep.app',
    relevance: 'bm25plus',
    starter: { template: 'frontend', into: 'docs/frontend' },
    folder: null,
    remote: grepApp('javascript'),
  },
  {
    id: 'python-engineer',
    name: 'Python Engineer',
    shortname: 'python',
    summary: 'Python concepts; searches your project and grep.app',
    relevance: 'bm25f',
    starter: { template: 'python', into: 'docs/python' },
    folder: null,
    remote: grepApp('python'),
  },
  {
    id: 'rust-engineer',
    name: 'Rust Engineer',
    shortname: 'rust',
    summary: 'Rust concepts; searches query.rs',
    ...RUST,
  },
  {
    id: 'rust-engineer-v2',
    name: 'Rust Engineer v2',
    shortname: 'rust2',
    summary: 'Rust concepts; searches your projects and query.rs',
    folder: '~/projects',
    ...RUST,
  },
  { id: 'local-notes', name: 'Local Notes', shortname: 'notes', summary: 'searches a folder of notes', folder: null },
  {
    id: 'terraphim-engineer',
    name: 'Terraphim Engineer',
    shortname: 'terra',
    summary: 'a glossary to make your own; searches your documents',
    starter: GLOSSARY,
    folder: '~/Documents',
    more: { terraphim_it: true },
  },
  {
    id: 'terraphim-engineer-v2',
    name: 'Terraphim Engineer v2',
    shortname: 'terra2',
    summary: 'a glossary to make your own; searches your projects',
    starter: GLOSSARY,
    folder: '~/projects',
    more: { terraphim_it: true },
  },
  {
    id: 'ai-engineer',
    name: 'AI Engineer',
    shortname: 'ai',
    summary: 'a glossary, your documents, and chat through a local Ollama',
    starter: GLOSSARY,
    folder: '~/Documents',
    more: {
      terraphim_it: true,
      llm_enabled: true,
      llm_provider: 'ollama',
      ollama_base_url: 'http://127.0.0.1:11434',
      ollama_model: 'llama3.2:3b',
    },
  },
  {
    id: 'llm-enforcer',
    name: 'LLM Enforcer',
    shortname: 'enforce',
    summary: 'rewrite rules that turn npm commands into bun; searches the project you are in',
    starter: { template: 'bun' },
    folder: '.',
    more: { terraphim_it: true },
  },
  {
    id: 'log-analyst',
    name: 'Log Analyst',
    shortname: 'logs',
    summary: 'searches the logs in a local Quickwit',
    relevance: 'bm25',
    remote: { service: 'Quickwit', location: 'http://localhost:7280' },
  },
];
