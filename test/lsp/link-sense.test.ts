import { describe, expect, it } from 'vitest';
import { inMemory } from '../support/memory-server';

const concept = (name, description = '') => ({ [`kg/${name.toLowerCase()}.md`]: `# ${name}\n\n${description}\n` });
const ESSAY =
  'The attributes of a host that produces telemetry. A process inside a container has a pod name, a namespace, ' +
  'a deployment, a region and a cloud vendor, which backends group and filter.';
const GLOSSARY = {
  ...concept('Trace', 'The spans of one request.'),
  ...concept('Span', 'One operation.'),
  ...concept('Resource', ESSAY),
  ...concept('Event'),
  ...concept('-1'),
  ...concept('Pending', ESSAY),
  ...concept('Context'),
  ...concept('Order', 'A request from a customer to buy goods, which becomes an invoice once it ships.'),
  ...concept('Performance', `${ESSAY}\n\nsynonyms:: ${Array.from('abcdefghi', (letter) => `${letter}perf`)}`),
  ...concept('Request'),
  ...concept('Service'),
  ...concept('Batch'),
  ...concept('Worker'),
  ...concept('API', 'What a program calls.'),
  ...concept('Collector', 'The OpenTelemetry Collector receives data.'),
  ...concept('Kubernetes'),
  ...concept('GitHub'),
};

/** The words that get a hint. */
async function hinted(editor, text) {
  return (await editor.diagnostics(text, 'unlinked-term')).map((hint) => hint.text);
}

describe('a word that may have another sense gets no link unasked', () => {
  it.each([
    'Print the stack tr$0ace.',
    'Stack tr$0aces are long.',
    'Call the Kubernetes A$0PI.',
    'Call the Kuber$0netes API.',
    'Beware of res$0ource exhaustion.',
    'Res$0ource exhaustion is common.',
    'Beware of **res$0ource** exhaustion.',
    'Beware of res$0ource\nexhaustion.',
    'It uses Spring Ba$0tch.',
    'Graphile Wor$0ker is fast.',
    'Open two feature req$0uests.',
    'See the billing ser$0vice.',
    'It uses ser$0vice meshing.',
    'Edit the `Deployment` res$0ource.',
    'The A$0PI gateway is slow.',
    'Save natural res$0ources.',
    'A denial of ser$0vice.',
    'It is *tr$0ace*-based.',
    'It is tr$0ace- or log-based.',
    'It is tr$0ace‑based.',
    'A change that sp$0ans two teams.',
    'Open it and tr$0ace the call.',
    '- span ev$0ents whose name is long are dropped',
    'It returns -$01 on error.',
    'It is slow in the con$0text of a test.',
  ])('%j', async (text) => {
    const editor = await inMemory(GLOSSARY);
    expect(await hinted(editor, text.replace('$0', ''))).toEqual([]);
    expect(await editor.hover(text)).not.toContain('suggested');
    expect(Object.keys(await editor.actions(text))[0]).toMatch(/^Link to/);
  });
});

describe('a word that stands by itself is linked', () => {
  it.each([
    ['Start a new trace.', 'trace'],
    ['Name each span.', 'span'],
    ['The span ends here.', 'span'],
    ['Spans end here.', 'Spans'],
    ['When does the span end?', 'span'],
    ['A span has a name.', 'span'],
    ['It exports traces.', 'traces'],
    ['Send the trace today.', 'trace'],
    ['List traces by date.', 'traces'],
    ['Each span links two hosts.', 'span'],
    ['Make an API call.', 'API'],
    ['Send traces to us.', 'traces'],
    ['Use it for exporting traces.', 'traces'],
    ['See the service producing errors.', 'service'],
    ["Read the user's trace.", 'trace'],
    ['Find the parent span.', 'span'],
    ['Run the OpenTelemetry Collector.', 'Collector'],
    ['Start a Kubernetes cluster.', 'Kubernetes'],
    ['A stack trace is no trace.', 'trace'],
  ])('%j', async (text, word) => {
    const linked = await (await inMemory(GLOSSARY)).linkAll(text);
    const at = text.lastIndexOf(word);
    expect(linked.replace(/\(.*?\)/g, '')).toBe(`${text.slice(0, at)}[${word}]${text.slice(at + word.length)}`);
  });
});

describe('on a long page, an everyday word needs the company of its definition', () => {
  const FILLER = 'Nothing is said here.\n\n'.repeat(40);
  it.each([
    ['Here are some resources for you.', []],
    ['Each host lists its attributes in a resource.', ['resource']],
    ['Here is a service for you.', ['service']],
    ['Here are some resources for you.\n\n'.repeat(10), ['resources']],
    ['The review is still pending.', []],
    ['The pod in that namespace is still pending.', ['pending']],
    ['Then place an order.', ['order']],
    ['That is bad for performance.', ['performance']],
    ['A span, and then a trace.', ['span', 'trace']],
  ])('%j', async (text, words) => {
    expect(await hinted(await inMemory(GLOSSARY), FILLER + text)).toEqual(words);
  });
});

describe('in another language, a capitalised name around the term keeps the link off', () => {
  it.each([
    ['ja', 'Kubernetes API を呼びます。', []],
    ['ja', 'Windows サービスを止めます。', []],
    ['ja', 'この API とサービスを止めます。', ['API', 'サービス']],
    ['es', 'Usa la API Gateway.', []],
    ['es', 'Llama API desde aquí.', ['API']],
    ['de', 'Wir geben Kunden API und Daten.', ['API']],
  ])('%s: %j', async (lang, text, words) => {
    const editor = await inMemory({ ...GLOSSARY, ...concept('サービス') });
    expect(await hinted(editor, `---\nlang: ${lang}\n---\n${text}`)).toEqual(words);
  });
});

describe('a compound', () => {
  it('still has its capitals and its avoided terms checked', async () => {
    const editor = await inMemory({ ...GLOSSARY, ...concept('Invoice', 'avoid:: chit') });
    const codes = (await editor.diagnostics('A Github Actions account has a chit number.')).map(({ code }) => code);
    expect(codes.sort()).toEqual(['avoided-term', 'term-case']);
  });

  it.each([
    '[{text}](/terms/{id}/)',
    '{{< term id="{id}" text="{text}" >}}',
    '{{< term "{id}" >}}',
    '<Term id="{id}">{text}</Term>',
  ])('stays one when its first word has become %s', async (link) => {
    const config = JSON.stringify({ lens: { glossaries: [{ path: 'kg', link }] } });
    const editor = await inMemory({ ...GLOSSARY, '.terraphim/config.json': config });
    const linked = await editor.linkAll('Stop the Kubernetes worker.');
    expect(linked).toMatch(/^Stop the [[{<].* worker\.$/);
    expect(await editor.linkAll(linked)).toBe(linked);
  });
});
