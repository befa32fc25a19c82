import { expect, test } from 'vitest';
import { calls, jsonLines, say } from '../support/scripted-model';
import { storedIn, storedProject } from './stored';

test("the rules of the project's guard file and the user's decide", async () => {
  const decisions = {
    'tofu destroy': ['block', 'no_destroy'],
    'rm -r dist/old': ['allow', 'clean_build'],
    'rm -r src': ['block', expect.any(String)],
    'twine --verbose upload': ['sandbox', 'ask_publish'],
    'cargo publish --dry-run': ['allow', undefined],
    'echo 1 > ledger.csv': ['block', 'keep_ledger'],
    'echo 2': ['allow', undefined],
  };
  const line = Object.keys(decisions).join('; ');
  const { stages, reason } = (await (await storedProject()).run(['guard', line, '--explain', '--json'])).json();
  expect(stages.map(({ outcome, rule }) => [outcome, rule])).toEqual(Object.values(decisions));
  expect(reason).toBe('Only CI may.');
});

test("each list of the project's policy and the user's decides", async () => {
  const [allowed, refusedBy] = [{ decision: 'allow' }, (rule) => ({ decision: 'deny', rule })];
  const tries = [
    ['run', { command: 'git push' }, refusedBy('denied-command')],
    ['run', { command: 'cargo yank' }, refusedBy('denied-command')],
    ['write', { path: 'bun.lock', content: '' }, refusedBy('read-only-file')],
    ['read', { path: 'private/plan.md' }, refusedBy('denied-file')],
    ['read', { path: '../shared-types/missing.ts' }, allowed],
    ['read', { path: '.env.example' }, allowed],
    ['run', { command: 'CI=1 echo test' }, allowed],
    ['run', { command: 'echo mine' }, allowed],
  ];
  const { run } = await storedProject([calls(...tries), say('Done.')]);
  const { audit } = (await run(['code', 'run', 'Try each', '--json'])).json();
  expect(jsonLines(audit)).toMatchObject(tries.map(([, , decision]) => decision));
});

test('learnings are listed whole, and can still be corrected', async () => {
  const { run, places } = await storedProject();
  await run(['learn', 'correct', 'fb6cb18e', '--correction', 'make all']);
  const { json, stderr } = await run(['learn', 'list', '--json']);
  expect(stderr).toBe('');
  expect(json().learnings).toMatchObject([
    { command: 'gti status', output: 'gti: not found', exit_code: 1, source: 'global', working_dir: places.home },
    { command: 'make dist', output: 'No rule to make target\n```\nStop.', exit_code: 2, correction: 'make all' },
    {
      id: 'ce4935d0cc5a47d4a53ad9ec94484b00-1798375669747',
      command: 'pip install requests',
      output: 'pip: not found',
      correction: 'uv add requests',
      exit_code: 127,
      source: 'project',
      captured_at: '2026-12-27T12:47:49.747Z',
      working_dir: places.project,
    },
  ]);
});

test('a run is resumed with its whole conversation, its allowed commands and its checklist', async () => {
  const id = '20261227-124754-57763b1';
  const stored = storedIn(`home/dot-local/share/terraphim/runs/${id}`);
  const events = stored['transcript.jsonl'].match(/.+/g).map((line) => JSON.parse(line));
  const again = calls(['run', { command: 'echo one && printf two' }]);
  const { run, read, model } = await storedProject([again, say('We can revert. Added monitoring.')]);
  const result = (await run(['code', 'resume', '--json'])).json();
  expect(result).toMatchObject({ id, verdict: 'done', checklist: { satisfied: ['rollback', 'monitoring'] } });

  const conversation = events.flatMap(({ type, text, task, call, calls = [], reasoning }) => {
    if (type === 'start') return [{ content: text }, { role: 'user', content: task }];
    if (type === 'message') return { role: 'user', content: text };
    if (type === 'result') return { role: 'tool', tool_call_id: call, content: text };
    if (type !== 'reply') return [];
    const asked = calls.length > 0 && { tool_calls: calls.map(({ id, ...rest }) => ({ id, function: rest })) };
    return { role: 'assistant', content: text, ...asked, ...(reasoning && { reasoning_details: reasoning }) };
  });
  expect(model.asked()[0].messages).toMatchObject(conversation);
  expect(model.results().at(-1)).toContain('one\ntwo');
  expect(read(result.audit)).toContain(stored['audit.jsonl']);
});
