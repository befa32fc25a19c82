import { describe, expect, it } from 'vitest';
import { assistant } from '../mcp/support';
import { terminal } from '../support/cli';
import { inMemory } from '../support/memory-server';

const [ERROR, WARNING, INFORMATION, HINT] = [1, 2, 3, 4];
const truck = (directives) => ({ 'kg/truck.md': `# truck\n\nA big vehicle.\n\navoid:: lorry\n${directives}\n` });
const config = (severity) => ({ '.terraphim/config.json': JSON.stringify({ lens: { severity } }) });
const LATE = 'The lorry is late.\n';
const RULES = 'severity:: error\nreason:: Drivers say `truck`, <always>.\nfix:: ask\nlink:: never';

describe('fix:: respell', () => {
  const signIn = (more) => ({ 'kg/a.md': `# sign-in\n\nsynonyms:: logon\navoid:: log-on\n${more}` });
  const TEXT = 'The log-on is slow.';

  it.each([
    ['', 'sign-in', 'Use:', undefined],
    ['fix:: respell', 'logon', 'Use “logon”.', 'logon'],
  ])('%j asks for “%s” wherever the replacement is named', async (directive, wanted, advice, instead) => {
    const [editor, shell] = [await inMemory(signIn(directive)), terminal(signIn(directive))];
    const printed = async (...args) => (await shell.run(args)).stdout;
    expect((await editor.diagnostics(TEXT, 'avoided-term'))[0].message).toContain(`Use “${wanted}”`);
    expect(await editor.hover('The log$0-on is slow.')).toContain(`is avoided. ${advice}`);
    expect(await printed('replace', TEXT)).toContain(`The ${wanted} is slow.`);
    expect(await printed('validate', TEXT)).toContain(`log-on → ${wanted}`);
    expect(JSON.parse(await printed('validate', TEXT, '--json')).mentions[0].instead).toBe(instead);
    const created = editor.request('terraphim/createConcepts', {
      uri: editor.uri('.'),
      concepts: [{ name: 'log-on' }],
    });
    await expect(created).rejects.toThrow(`in favour of ${wanted}`);
  });
});

it('leaves a capital that opens a sentence to a person, where the team writes the name in lower case', async () => {
  const text = (middle) => `Kubernetes runs it. We like ${middle} a lot.\n`;
  const shell = terminal({ 'kg/a.md': '# kubernetes\n\navoid:: Kubernetes\n', 'a.md': text('Kubernetes') });
  await shell.run(['check', '--fix']);
  expect(shell.read('a.md')).toBe(text('kubernetes'));
});

describe('severity::', () => {
  it.each([
    ['severity:: error', {}, [ERROR]],
    ['**Severity::** `Info`', {}, [INFORMATION]],
    ['severity:: hint.', { 'avoided-term': 'error' }, [HINT]],
    ['severity:: off', {}, []],
    ['severity:: error', { 'avoided-term': 'off' }, []],
    ['severity:: high', {}, [WARNING]],
  ])('%s under %j', async (directive, levels, expected) => {
    const editor = await inMemory({ ...truck(directive), ...config(levels) });
    expect((await editor.diagnostics(LATE)).map(({ severity }) => severity)).toEqual(expected);
  });

  it('is the gravest of the concepts that avoid one term', async () => {
    const editor = await inMemory({
      ...truck('severity:: error'),
      'kg/cab.md': '# cab\n\navoid:: lorry\nseverity:: off',
    });
    expect(await editor.diagnostics(LATE)).toMatchObject([{ severity: ERROR }]);
  });
});

describe.each([
  ['a concept file', truck(RULES)],
  [
    'a section',
    { 'glossary.md': `## truck\r\n\r\navoid:: lorry\r\n${RULES.replaceAll('\n', '\r\n')}\r\n\r\n## van\r\n` },
  ],
  ['two files of one name', { ...truck(''), 'kg/z/truck.md': `# Truck\n\n${RULES}\n` }],
  [
    'a table',
    {
      'glossary.md':
        '| Term | SEVERITY | Avoid | Reason | Fix | Link |\n|-|-|-|-|-|-|\n' +
        '| truck | Error | lorry | Drivers say `truck`, <always>. | ask | never |\n| van | - | | | | |\n',
    },
  ],
])('the rules in %s', (_, files) => {
  it('set the level and the reason, and leave fixes and links to a person', async () => {
    const text = `${LATE}\nThe truck left.\n`;
    const editor = await inMemory(files);
    expect(await editor.diagnostics(text)).toMatchObject([
      { severity: ERROR, message: 'Use “truck” instead of “lorry”. Drivers say truck, <always>.' },
    ]);
    expect(await editor.hover('The tr$0uck left.')).toMatch(/Drivers say .*truck.*(?:\\<|&lt;)always/);
    expect(await editor.actions('The lo$0rry is late.')).toHaveProperty(['Replace with “truck”'], 'The truck is late.');
    expect(await editor.actions('The tr$0uck left.')).toHaveProperty(['Link to truck']);
    expect(await editor.linkAll(text)).toBe(text);

    const { run, read } = terminal({ ...files, 'a.md': text });
    expect((await run(['check', '--fix', '--link', 'a.md'])).code).toBe(1);
    expect(read('a.md')).toBe(text);
    expect((await run(['replace', 'The lorry'])).stdout.trim()).toBe('The lorry');
  });
});

it('MCP gives the rules with the concept', async () => {
  const { call } = await assistant(truck(RULES));
  const { data, text } = await call('get_concept', { term: 'truck' });
  expect(JSON.stringify(data)).toContain(
    '"severity":"error","reason":"Drivers say truck, <always>.","fix":"ask","link":"never"',
  );
  expect(text.join()).toContain('- Reason: Drivers say');
});

it('the directives and their values are completed', async () => {
  const editor = await inMemory(truck(''));
  expect(await editor.complete('# truck\n\nsev$0', 'kg/truck.md')).toEqual(['# truck\n\nseverity:: ']);
  expect(await editor.complete('# truck\n\nseverity:: w$0', 'kg/truck.md')).toEqual(['# truck\n\nseverity:: warning']);
  expect(await editor.complete('# truck\n\nlink:: $0', 'kg/truck.md')).toEqual(['# truck\n\nlink:: never']);
});

describe('a slip in one of these directives', () => {
  it.each([
    ['severity:: eror', '“eror” is not read: severity:: takes one of error, warning, information, hint, off.'],
    ['fix:: never', '“never” is not read: fix:: takes one of ask, respell.'],
    ['link:: no', '“no” is not read: link:: takes only “never”.'],
    ['links:: never', '“links::” is not read. Did you mean “link::”?'],
    ['reasons:: It is shorter.', '“reasons::” is not read. Did you mean “reason::”?'],
    ['link:: https://example.com/truck', undefined],
    ['link:: [[Fleet]]', undefined],
    ['links:: Fleet, Depot', undefined],
    ['region:: north', undefined],
  ])('%s is a hint at most, which --fix leaves', async (directive, message) => {
    const { run } = terminal(truck(directive));
    const report = (await run(['check', '--json', '--hints', '--fix'])).json();
    expect(report).toMatchObject({
      passed: true,
      changed: [],
      findings: message ? [{ severity: 'hint', message }] : [],
    });
  });
});

it("a table's own Severity and Fix columns are no rules", async () => {
  const glossary = '| Term | Fix | Severity |\n|-|-|-|\n| OOM | Add memory. | error |\n| Lag | Wait. | minor |\n';
  const editor = await inMemory({ 'glossary.md': glossary });
  expect(await editor.diagnostics('We met an Oom today.', 'term-case')).toMatchObject([{ severity: HINT }]);
  expect(await editor.diagnostics(glossary, undefined, 'glossary.md')).toEqual([]);
  expect(await editor.hover('An O$0OM.')).toContain('Add memory');
});

it('a function word that a file avoids is reported, by check too', async () => {
  const files = { 'kg/they.md': '# they\n\navoid:: he\n', 'kg/earlier.md': '# earlier\n\navoid:: above\n' };
  const text = 'He may leave when he likes. See the table above, and the above list. Above, we said so.\n';
  const editor = await inMemory(files);
  const found = await editor.diagnostics(text, 'avoided-term');
  expect(found.map((one) => one.text)).toEqual(['He', 'he', 'above', 'above', 'Above']);
  expect((await terminal({ ...files, 'a.md': text }).run(['check', '--json'])).json().findings).toHaveLength(5);
});
