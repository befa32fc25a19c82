/** Steps 2 to 8 of Terraphim AI's front-end walkthrough, with its commands and the settings of its config. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { REPLIES, startGrepApp } from '../support/remote-servers';
import { tempFolder } from '../support/server';
import { urls } from './shop';

const CONFIG = '.config/terraphim/embedded_config.json';
const GRAPH = '.config/terraphim/kg/frontend';
const QUERY = 'flexbox responsive layout';
const LAYOUT = 'projects/my-frontend/src/layout.css';

const config = (grepApp, filters = {}) =>
  JSON.stringify({
    'Front-End Developer': {
      shortname: 'fedev',
      name: 'Front-End Developer',
      relevance_function: 'terraphim-graph',
      terraphim_it: true,
      theme: 'yeti',
      kg: {
        automata_path: null,
        knowledge_graph_local: { input_type: 'markdown', path: '~/.config/terraphim/kg/frontend' },
        public: false,
        publish: false,
      },
      haystacks: [
        { location: '~/projects', service: 'Ripgrep', read_only: true, fetch_content: false, extra_parameters: {} },
        {
          location: grepApp.url,
          service: 'GrepApp',
          read_only: true,
          fetch_content: false,
          extra_parameters: { language: 'typescript', ...filters },
        },
      ],
      llm_enabled: false,
    },
  });

test('the walkthrough works in an empty home folder', async () => {
  const home = tempFolder();
  const { run, read, write } = terminal({}, { root: home, home });
  const grepApp = await startGrepApp([
    { repo: 'acme/ui', path: 'src/row.ts', text: '// A responsive flexbox layout' },
    { repo: 'acme/ui', path: 'src/row.js', text: '// A responsive flexbox layout' },
    { repo: 'sveltejs/kit', path: 'src/page.ts', text: '// flexbox keeps it responsive' },
  ]);
  const remote = (reply) => urls(reply).filter((url) => url.startsWith('https://'));

  // Step 2
  const setUp = await run(['setup', '--template', 'frontend-engineer', '--path', '~/projects/my-frontend']);
  expect(setUp.stdout).toContain("Configuration set to role 'FrontEnd Engineer'.");
  expect(JSON.parse(read(CONFIG)).roles['FrontEnd Engineer']).toMatchObject({
    relevance_function: 'bm25plus',
    kg: { knowledge_graph_local: { path: expect.stringMatching(/my-frontend\/docs\/frontend$/) } },
    haystacks: [{ service: 'Ripgrep' }, { service: 'GrepApp', extra_parameters: { language: 'javascript' } }],
  });
  expect((await run(['graph', '--json'])).json().total).toBe(18);

  // Steps 4 and 5
  fs.cpSync(path.join(import.meta.dirname, '../../templates/frontend/kg'), path.join(home, GRAPH), { recursive: true });
  write({ [CONFIG]: config(grepApp), [LAYOUT]: '/* A responsive layout, with flexbox. */\n' });

  // Steps 3 and 6
  const search = await run(['search', QUERY]);
  expect(search.stderr).toContain('[auto-route] picked role "Front-End Developer"');
  expect(search.stdout).toContain(LAYOUT);
  expect(search.stdout).toContain('https://github.com/acme/ui/blob/main/src/row.ts');
  expect(search.stdout).not.toContain('row.js');
  expect(search.stdout).toMatch(/\[flexbox\]\(kg:[\w-]+\)/);
  expect((await run(['suggest', 'svel', '--fuzzy'])).stdout).toMatch(/\n {2}Svelte \(.*\n {2}SvelteKit \(/);
  expect((await run(['replace', 'use npm install to add the package', '--format', 'markdown'])).stdout).toBe(
    'use [npm](kg:package-management) install to add the package',
  );
  const validate = await run(['validate', 'The component uses semantic HTML and ARIA attributes', '--connectivity']);
  expect(validate.stdout).toContain('  Connected: true\n  Matched terms: ["Accessibility", "Accessibility"]');
  const repl = await run(['repl'], { input: `/suggest a11\n/search ${QUERY}\n/quit\n` });
  expect(repl.stdout).toMatch(/a11y \(similarity[^]*layout\.css/);
  await run(['setup', '--template', 'rust-engineer', '--add-role']);
  // The template names the real query.rs.
  write({ [CONFIG]: read(CONFIG).replace('https://query.rs', grepApp.url) });
  const routed = await run(['search', 'ownership borrowing lifetime']);
  expect(routed.stderr).toContain('[auto-route] picked role "Rust Engineer"');

  // Step 7
  write({ [CONFIG]: config(grepApp, { repo: 'sveltejs/kit' }) });
  expect(remote(await run(['search', QUERY, '--json']))).toEqual([
    'https://github.com/sveltejs/kit/blob/main/src/page.ts',
  ]);
  for (const rest of [REPLIES.rateLimited, REPLIES.notFound, REPLIES.drop]) {
    grepApp.script({ rest });
    const degraded = await run(['search', QUERY, '--json']);
    expect([degraded.code, remote(degraded)]).toEqual([0, []]);
    expect(urls(degraded)).toContain(LAYOUT);
  }

  // Step 8
  write({
    [`${GRAPH}/sveltekit-routing.md`]: '# SvelteKit Routing\n\nsynonyms:: route group, +page.server.ts, goto\n',
  });
  expect((await run(['suggest', 'route g', '--json'])).json()[0]).toMatchObject({
    term: 'route group',
    concepts: ['SvelteKit Routing'],
  });
});
