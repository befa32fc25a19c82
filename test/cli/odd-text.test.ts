import { describe, expect, test } from 'vitest';
import { assistant } from '../mcp/support';
import { terminal } from '../support/cli';
import { UNREAD_LINE } from '../support/odd-text';

const FLEET = { '.git/HEAD': '', 'kg/truck.md': '# truck\n\navoid:: lorry\n' };

describe('a part that is not read', () => {
  const commands = [
    'replace',
    'extract --json',
    'validate',
    'validate --connectivity',
    'validate --checklist security',
  ];

  test.each(commands)('is named by %s, on standard error alone', async (command) => {
    const args = command.split(' ');
    const { run } = terminal(FLEET);
    const { code, stdout, stderr } = await run(args, { input: UNREAD_LINE });
    expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/^Warning: Line 1 of the text: .+\n$/) });
    expect(stdout).toBe(args[0] === 'replace' ? UNREAD_LINE : (await run(args, { input: 'Nothing.' })).stdout);
  });

  test('is named with its file by check, its diff and graph', async () => {
    const { run } = terminal({ ...FLEET, 'docs/odd.md': UNREAD_LINE });
    expect((await run(['check'])).stdout).toMatch(/^docs\/odd\.md:1:\d+: warning: .*\[kg-load\]\n$/);
    for (const args of [['check', '--diff'], ['graph']])
      expect((await run(args)).stderr).toMatch(/^Warning: docs\/odd\.md:1:/);
  });

  test('is among the notices of each MCP tool that reads a text', async () => {
    const { call } = await assistant({ ...FLEET, 'odd.md': UNREAD_LINE });
    const tools = {
      find_matches: {},
      replace_matches: { link_type: 'plain' },
      extract_paragraphs_from_automata: {},
      is_all_terms_connected_by_path: {},
      validate_checklist: { checklist: 'code_review' },
    };
    for (const [name, args] of Object.entries(tools)) {
      const { data } = await call(name, { text: UNREAD_LINE, ...args });
      expect(data.notices, name).toEqual([expect.stringMatching(/^Line 1 of the text: /)]);
    }
    expect((await call('find_matches', { path: 'odd.md' })).data.notices).toEqual([
      expect.stringMatching(/^odd\.md:1: /),
    ]);
  });
});

describe('extract', () => {
  const paragraph = (terms) => 'truck one. '.repeat(terms).trim();

  test('gives whole passages up to 50 terms in a paragraph, however many the text has', async () => {
    const { json, stderr } = await terminal(FLEET).run(['extract', '--json'], {
      input: `${paragraph(50)}\n\n`.repeat(2),
    });
    expect([json()[0].passage, json()[50].passage, stderr]).toEqual([paragraph(50), paragraph(50), '']);
  });

  test('prints a crowded paragraph only once, and says so', async () => {
    const input = `${paragraph(3000)}\n\n${paragraph(2)}`;
    const { json, stderr } = await terminal(FLEET).run(['extract', '--json'], { input });
    const passages = json().map(({ passage }) => passage);
    expect(passages.slice(0, 3000).join(' ')).toBe(paragraph(3000));
    expect(passages.slice(3000)).toEqual([paragraph(2), paragraph(1)]);
    expect(json().filter(({ truncated }) => truncated)).toHaveLength(2999);
    expect(stderr).toContain('more than 50 terms');
  });
});

describe('ignore comments', () => {
  const warnedLines = async (name, text) => {
    const { json } = await terminal({ ...FLEET, [name]: text }).run(['check', name, '--json']);
    return json().findings.map(({ line }) => line);
  };

  test('each cover their own block, among thousands', async () => {
    const names = Array.from({ length: 3000 }, (_, index) => [': lorries', '', ': van', ': avoided-term'][index % 4]);
    const page = names.map((name) => `<!-- terraphim-ignore${name} -->\n\nThe lorry.\n\n`).join('');
    expect(await warnedLines('a.md', page)).toEqual(names.flatMap((name, at) => (name === ': van' ? 4 * at + 3 : [])));
  });

  test('for the whole file hold beside those for a block', async () => {
    const page =
      '<!-- terraphim-ignore: lorry -->\n\nThe lorry.\n\nThe lorry.\n\n<!-- terraphim-ignore-file: lorry -->\n';
    expect(await warnedLines('a.md', page)).toEqual([]);
  });

  test('on the last line of code do not cover the first', async () => {
    expect(await warnedLines('a.ts', '// The lorry.\nlet a;\n// terraphim-ignore')).toEqual([1]);
  });
});
