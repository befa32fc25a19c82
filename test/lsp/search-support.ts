import fs from 'node:fs';
import path from 'node:path';
import { startServer } from '../support/server';

export const GLOSSARY = {
  'kg/invoice.md': '# Invoice\n\nsynonyms:: bill, 請求書\n',
  'kg/credit-note.md': '# Credit Note\n\nsynonyms:: refund slip\n',
  'kg/credit.md': '# Credit\n\nsynonyms:: store balance\n',
};

export const PATIENTLY = { timeout: 20_000 };

/** A starter graph's files, placed in `folder`. */
export function template(name, folder = 'kg') {
  const source = path.resolve(import.meta.dirname, '../../templates', name, 'kg');
  const read = (file) => [`${folder}/${file}`, fs.readFileSync(path.join(source, file), 'utf8')];
  return Object.fromEntries(fs.readdirSync(source).map(read));
}

/** A project config. Each role reads `kg/` and searches the whole folder, unless it says otherwise. */
export function config(roles, rest = {}) {
  const complete = ([name, { graph = 'kg', ...role }]) => [
    name,
    {
      name,
      relevance_function: 'terraphim-graph',
      kg: { knowledge_graph_local: { input_type: 'markdown', path: graph } },
      haystacks: [local('.')],
      ...role,
    },
  ];
  const whole = {
    roles: Object.fromEntries(Object.entries(roles).map(complete)),
    selected_role: Object.keys(roles)[0],
  };
  return { '.terraphim/config.json': JSON.stringify({ ...whole, ...rest }) };
}

export const local = (location, parameters = {}) => ({ service: 'Ripgrep', location, extra_parameters: parameters });

export async function startSearch(files, options = {}) {
  const server = await startServer(files, { initializationOptions: { trusted: true }, ...options });
  const ask = (query, params = {}) => server.request('terraphim/search', { query, ...params });
  const nameOf = ({ uri }) => uri.replace(`${server.uri('.')}/`, '');
  /** On a busy machine even a small index can be late, and the answer then says that it is approximate. */
  async function search(query, params) {
    for (;;) {
      const response = await ask(query, params);
      if (!response.notices.some(({ message }) => message.includes('still being built'))) return response;
    }
  }
  /** The results' names in order, without the glossary's and the config's own files. */
  const found = async (query, params) =>
    (await search(query, params)).results.map(nameOf).filter((name) => !/^(?:kg|\.terraphim)[/-]/.test(name));
  return { ...server, ask, search, found, nameOf, path: (name) => path.join(server.root, name) };
}

export const highlighted = ({ preview, highlights }) => highlights.map(([start, end]) => preview.slice(start, end));

export const place = ({ range: { start, end } }) => `${start.line}:${start.character}-${end.character}`;
