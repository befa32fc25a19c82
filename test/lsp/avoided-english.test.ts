import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../support/editor';
import { inMemory } from '../support/memory-server';

/** What a text becomes under one rule: by the fixes that need nobody, and by the first quick fix of each warning. */
async function judge(editor, text, name = 'notes/a.md') {
  const warnings = await editor.diagnostics(text, 'avoided-term', name);
  const uri = editor.uri(name);
  const fixes = [];
  for (const { range } of warnings) {
    const params = { textDocument: { uri }, range, context: { diagnostics: [], only: ['quickfix'] } };
    const actions = await editor.request('textDocument/codeAction', params);
    fixes.push(...actions.filter(({ title }) => title.startsWith('Replace with')).slice(0, 1));
  }
  const after = (some) =>
    applyEdits(
      text,
      some.flatMap(({ edit }) => edit.changes[uri]),
    );
  return { isWarned: warnings.length > 0, fixed: after(fixes.filter((fix) => fix.isPreferred)), offered: after(fixes) };
}

function withRule(rule) {
  const [name, avoided] = rule.split(' ← ');
  return inMemory({ 'kg/rule.md': `# ${name}\n\navoid:: ${avoided}\n` });
}

describe('an avoided term', () => {
  it.each([
    ['intermediary ← middleman', 'We cut out the middlemen.', 'We cut out the intermediaries.'],
    ['allowlist ← whitelist', 'The host was whitelisted.', 'The host was allowlisted.'],
    ['use ← utilize', 'It utilizes a cache, and we utilized it.', 'It uses a cache, and we used it.'],
    ['run ← execute', 'The hook is executed first.', 'The hook is run first.'],
    ['complete ← fill out', 'Fill it out.', 'Complete it.'],
    ['sign in ← log in', 'She logs in with a key.', 'She signs in with a key.'],
    ['set up ← setup', 'Then setup the server.', 'Then set up the server.'],
    ['to ← in order to', 'In order to start, press it.', 'To start, press it.'],
    ['and so on ← etc.', 'Logs, traces, etc.', 'Logs, traces, and so on.'],
    ['Python ← python', 'It runs on python.', 'It runs on Python.'],
    ['through ← via', 'Send it via email.', 'Send it through email.'],
    ['data model ← pojo', 'We wrote a POJO.', 'We wrote a data model.'],
    ['unary operator ← monadic op', 'It is a monadic op.', 'It is a unary operator.'],
    ['vehicle in transit ← shipped car', 'Two shipped cars.', 'Two vehicles in transit.'],
    ['documentation ← docs', 'See the docs for more.', 'See the documentation for more.'],
    ['internet ← Internet', 'Connect to the Internet.', 'Connect to the internet.'],
    ['JavaScript ← Javascript', '## A Javascript-based Tool', '## A JavaScript-based Tool'],
    ['two-factor login ← 2FA', '2FA is on.', 'Two-factor login is on.'],
  ])('is fixed unwatched: %s, %s', async (rule, text, fixed) => {
    expect(await judge(await withRule(rule), text)).toMatchObject({ fixed });
  });

  it.each([
    ['claim adjuster ← assessor', 'The claims assessor came.', 'The claim adjuster came.'],
    ['run ← execute', 'The worker executed the task.', 'The worker ran the task.'],
    ['tap ← touch', 'After touching it, wait.', 'After tapping it, wait.'],
    ['turn off ← disable', 'Then disable it.', 'Then turn it off.'],
    ['plain ← easy', 'There is an easier way.', 'There is a plainer way.'],
    ['equipment ← device', 'Devices are old.', 'Equipment is old.'],
    ['equipment ← device', 'Each device has a number.', 'Each piece of equipment has a number.'],
    ['they ← he or she', 'Ask what he or she wants.', 'Ask what they want.'],
    ['setup ← set-up', 'You can set-up an account.', 'You can set up an account.'],
    ['person-hour ← man-hour', '## Counting Man-Hours Today', '## Counting Person-Hours Today'],
    ['directory ← folder', 'It says "Cannot open folder" and stops.', 'It says "Cannot open directory" and stops.'],
    ['directory ← folder', 'Click the Folder button.', 'Click the Directory button.'],
    ['workflow ← work flow', 'They help work flow faster.', 'They help workflow faster.'],
    ['analyze ← analyse', 'We ran two analyses of it.', 'We ran two analyzes of it.'],
    ['Slack ← slack', 'Leave some slack.', 'Leave some Slack.'],
    ['information ← info', 'Run the info command.', 'Run the information command.'],
    ['open source ← open-source', 'It is an open-source tool.', 'It is an open source tool.'],
    ['command-line tool ← CLI', 'Use the AWS CLI.', 'Use the AWS command-line tool.'],
    ['replica ← slave, master', 'A master/slave pair.', 'A replica/replica pair.'],
  ])('is left to a person: %s, %s', async (rule, text, offered) => {
    expect(await judge(await withRule(rule), text)).toEqual({ isWarned: true, fixed: text, offered });
  });

  it.each([
    ['inline ← in-line', 'This is in line with the plan.'],
    ['setup ← set-up', 'Next, set up the server.'],
    ['backup ← back-up', 'Wait until it comes back up.'],
    ['tap ← touch', 'Get in touch.'],
    ['invoice ← bill', 'Sign the bill of lading.'],
    ['internet ← Internet', 'We dropped Internet Explorer.'],
    ['internet ← Internet', 'Internet access is needed.'],
    ['software ← program', 'We program in C, and like programming.'],
    ['sign in ← log in', 'Errors are logged in the console.'],
    ['filename ← file name', 'Open a file named x.'],
    ['to ← in order to', 'They are sent in order to each reader.'],
    ['filename ← file name', 'The file names a folder.'],
    ['owner ← account holder', 'Take into account holder fees.'],
    ['after ← once', 'Run it once.'],
    ['truck ← lorry', 'The key is fleet:lorry:42 here.'],
    ['hourly rate ← labor rate', 'Read the labor_rate column.'],
    ['reedit ← re-edit', "They're editing it."],
  ])('is not reported: %s, %s', async (rule, text) => {
    expect(await judge(await withRule(rule), text)).toMatchObject({ isWarned: false });
  });

  it.each([
    ['equipment ← device', 'Where are the devices?'],
    ['equipment ← device', 'Check the second device.'],
    ['documentation ← docs', 'Read the docs. They are short.'],
    ['truck ← lorry', 'Do not say lorry.'],
    ['GitHub ← Github', 'Never write Github in the docs.'],
    ['allowlist ← whitelist', 'We no longer use whitelist.'],
    ['turn off ← disable', 'You can disable these in the settings.'],
    ['let ← allow', 'Tabs are not allowed.'],
    ['select ← choose', 'You can choose to leave.'],
    ['to ← in order to', 'Put the files in order to find them.'],
    ['if ← in the event that', 'It fails in the event that follows.'],
    ['user ← end user', 'At the end user data is saved.'],
    ['through ← via', 'Drill a via in the board.'],
    ['sign in ← login', 'Your login failed.'],
    ['often ← frequently', 'See the frequently asked questions.'],
    ['directory ← folder', 'Pick the folder(s).'],
    ['must ← shall', 'Shall we go?'],
  ])('is not fixed where the swap would be bad English: %s, %s', async (rule, text) => {
    expect(await judge(await withRule(rule), text)).toMatchObject({ fixed: text });
  });

  it('reads on across the lines of a comment, and leaves the names of the code beside it', async () => {
    const editor = await withRule('claim adjuster ← assessor');
    const fixed = async (code) => (await judge(editor, code, 'a.ts')).fixed;
    expect(await fixed('// Send it to an\n// assessor.\n')).toBe('// Send it to a\n// claim adjuster.\n');
    const named = '// Pays the assessor.\nfunction pay(assessor) {}\n';
    expect(await fixed(named)).toBe(named);
  });

  it('is not reported in any form once it is ignored, nor as a function word inside a name', async () => {
    const editor = await inMemory({
      'kg/allow.md': '# allow\n\navoid:: whitelist, via',
      '.terraphim/config.json': JSON.stringify({ lens: { ignoreTerms: ['whitelist'] } }),
    });
    expect(await editor.diagnostics('It was whitelisted.', 'avoided-term')).toEqual([]);
    expect(await editor.diagnostics('sendViaMail();', 'avoided-term', 'a.ts')).toEqual([]);
  });

  it('says so in its file if it can never be reported', async () => {
    const concept = '# and\n\navoid:: &, colou?r, plus, also\n';
    const config = JSON.stringify({ lens: { ignoreTerms: ['Plus'] } });
    const editor = await inMemory({ 'kg/and.md': concept, '.terraphim/config.json': config });
    expect(await editor.diagnostics(concept, 'kg-unused-rule', 'kg/and.md')).toMatchObject([
      { text: '&', severity: 4, message: expect.stringContaining('a letter or a digit') },
      { text: 'colou?r', message: expect.stringContaining('not a pattern') },
      { text: 'plus', message: expect.stringContaining('ignoreTerms') },
    ]);
  });
});

it('the labelled cases are warned of and fixed as often as the manual says', async () => {
  const lines = fs.readFileSync(new URL('labelled/avoided.jsonl', import.meta.url), 'utf8');
  const cases = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const editors = new Map();
  const judged = [];
  for (const one of cases) {
    const rule = `${one.name} ← ${one.avoid}`;
    if (!editors.has(rule)) editors.set(rule, await withRule(rule));
    judged.push({ ...one, ...(await judge(editors.get(rule), one.text)) });
  }
  const share = (classes, holds) => {
    const all = judged.filter((one) => classes.includes(one.class));
    return all.filter(holds).length / all.length;
  };
  expect(judged.filter(({ text, fixed, right }) => fixed !== text && !right.includes(fixed))).toEqual([]);
  expect(share(['plain', 'hard'], ({ isWarned }) => isWarned)).toBeGreaterThanOrEqual(0.95);
  expect(share(['innocent'], ({ isWarned }) => isWarned)).toBeLessThanOrEqual(0.15);
  expect(share(['plain'], ({ fixed, right }) => right.includes(fixed))).toBeGreaterThanOrEqual(0.75);
});

it.each([
  ['codebase ← code base', 'It is a code-based approach.', false],
  ['repository ← code base', 'The setup is code-based.', false],
  ['filename ← file name', 'Use a file-named key.', false],
  ['codebase ← code base', 'Both code bases are old.', true],
  ['allowlist ← white list', 'The host is white-listed.', true],
])('tells a compound adjective from an inflection: %s, %s', async (rule, text, isWarned) => {
  expect(await judge(await withRule(rule), text)).toMatchObject({ isWarned });
});
