import { afterAll, beforeAll, beforeEach } from 'vitest';
import { mcpReply, startGrepApp, startQuickwit } from '../../support/remote-servers';

export const HOSTILE_CODE = 'zebra("<img src=x onerror=alert(1)></div><script>alert(2)</script>")';

const PUBLIC_CODE = [
  { repo: 'acme/ui', path: 'src/walrus.ts', text: `${'\n'.repeat(41)}export const walrus = 1;\n` },
  { repo: 'acme/tools', path: 'walrus.py', text: 'walrus = 2\n' },
  { repo: 'evil/<b>repo', path: '<i>zebra.ts', text: HOSTILE_CODE },
  ...Array.from({ length: 13 }, (_, n) => ({ repo: 'acme/birds', path: `bird${n}.ts`, text: 'pelican();' })),
];

const role = (kg: string, ...haystacks) => ({
  terraphim_it: true,
  kg: { knowledge_graph_local: { path: kg } },
  haystacks: [{ service: 'Ripgrep', location: 'notes' }, ...haystacks],
});

/** Loopback stand-ins for grep.app and Quickwit, and the files of a project that has a role for each. */
export function useRemoteSources() {
  let grepApp, quickwit;
  beforeAll(async () => {
    grepApp = await startGrepApp(PUBLIC_CODE, { keep: true });
    quickwit = await startQuickwit({ logs: [{ timestamp: 1, message: 'The walrus crashed' }] }, { keep: true });
  });
  beforeEach(() => {
    grepApp.script({});
    grepApp.requests.length = quickwit.requests.length = 0;
  });
  afterAll(() => Promise.all([grepApp.close(), quickwit.close()]));

  return {
    files: () => ({
      '.terraphim/config.json': JSON.stringify({
        selected_role: 'Web',
        roles: {
          Web: role('kg/web', grepApp.haystack({ language: 'typescript' })),
          Rust: role('kg/rust', quickwit.haystack(), { service: 'Ripgrep', location: '../outside' }),
        },
      }),
      'kg/web/accessibility.md': '# Accessibility\n\nsynonyms:: a11y, screen reader\n',
      'kg/rust/ownership.md': '# Ownership\n\nsynonyms:: borrowing, lifetime\n',
      'notes/audit.md': 'The walrus checked accessibility.\n',
      'notes/memory.md': 'All about ownership.\n',
      '../outside/far.md': 'A walrus, far away.\n',
    }),
    sentToGrepApp: () => grepApp.requests.map(({ body, params }) => body?.params?.arguments.query ?? params.get('q')),
    sentToQuickwit: () => quickwit.requests,
    /** Both of grep.app's doors give this reply, until the test ends. */
    answerWith: (reply) => grepApp.script({ mcp: reply, rest: reply }),
    answerWithHit({ path, url, text }) {
      const hit = `Repository: a/b\nPath: ${path}\nURL: ${url}\n\nSnippets:\n--- Snippet 1 (Line 1) ---\n${text}\n`;
      grepApp.script({ mcp: mcpReply([hit]) });
    },
  };
}
