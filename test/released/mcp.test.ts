import { expect, test } from 'vitest';
import { assistant } from '../mcp/support';
import { storedProject } from './stored';
import { expectAll, keysOf, keysOfSchema, released } from './surface';

async function storedInAssistant() {
  const { root, home, env } = await storedProject();
  return assistant({}, { root, home, env });
}

test('each tool takes its parameters, requires no more, and gives its keys', async () => {
  const { tools, call } = await storedInAssistant();
  for (const pinned of released('mcp-tools')) {
    const tool = tools.find(({ name }) => name === pinned.name);
    expect(tool, pinned.name).toBeDefined();
    expectAll(pinned.parameters, keysOfSchema(tool.inputSchema), `parameters of ${tool.name}`);
    expectAll(tool.inputSchema.required ?? [], pinned.required, `newly required by ${tool.name}`);
    expectAll(pinned.declares, keysOfSchema(tool.outputSchema), `output schema of ${tool.name}`);
    expectAll(pinned.keys, keysOf((await call(tool.name, pinned.call)).data), `result of ${tool.name}`);
  }
});

test('concepts and found documents are resources', async () => {
  const { client, call } = await storedInAssistant();
  const pinned = released('mcp-resources');
  expectAll(pinned.capabilities, keysOf(client.getServerCapabilities()));
  const templates = (await client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => uriTemplate);
  expectAll(pinned.templates, templates);
  expectAll(pinned.list, keysOf(await client.listResources()));

  const concept = await client.readResource({ uri: 'terraphim://concept/decorator?role=python' });
  const { results } = (await call('search', { query: '"Each invoice lists"' })).data;
  const found = await client.readResource({ uri: results[0].uri });
  for (const read of [concept, found]) expectAll(pinned.read, keysOf(read));
  expect(concept.contents[0].text).toContain('Decorator');
  expect(found.contents[0].text).toContain('what was in the basket');
});
