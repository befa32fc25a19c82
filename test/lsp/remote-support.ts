import { startServer } from '../support/server';

const configOf = (roles) =>
  JSON.stringify({
    selected_role: Object.keys(roles)[0],
    roles: Object.fromEntries(Object.entries(roles).map(([name, role]) => [name, { name, ...role }])),
  });

/** A server whose selected role has these haystacks, and its remote search. */
export async function startWith(haystacks, { files = {}, roles = {}, trusted = true, env = {} } = {}) {
  const config = configOf({ Dev: { haystacks }, ...roles });
  const server = await startServer(
    { '.terraphim/config.json': config, ...files },
    { initializationOptions: { trusted }, env },
  );
  const search = (query, more = {}) => server.request('terraphim/search', { query, scope: 'remote', ...more });
  return { server, search };
}

export const titles = ({ results }) => results.map(({ title }) => title).sort();

export const highlighted = ({ matches }) =>
  matches.flatMap(({ preview, highlights }) => highlights.map(([start, end]) => preview.slice(start, end)));
