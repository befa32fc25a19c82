import http from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { terminal } from '../support/cli';
import { listing } from '../support/contexts';

const PRH = 'version: 1\nrules:\n  - expected: Customer\n    pattern: shipper\n  - expected: GitHub\n';
const CONTEXTS = `contexts:
  - name: Billing
    paths: [billing]
    terms:
      - { name: Policy, definition: When an invoice falls due. }
  - name: Cargo
    paths: [cargo]
    terms:
      - { name: Policy, definition: The insurance of a load. }
`;
const term = (text, status) =>
  `<termSec><term>${text}</term><termNote type="administrativeStatus">${status}Term-admn-sts</termNote></termSec>`;
const TBX = `<tbx type="TBX-Basic" xml:lang="en"><text><body><conceptEntry id="1">
<langSec xml:lang="en">${term('truck', 'preferred')}${term('lorry', 'deprecated')}</langSec>
<langSec xml:lang="fr">${term('camion', 'preferred')}${term('bahut', 'deprecated')}</langSec>
</conceptEntry></body></text></tbx>`;

const places = async ({ run }) =>
  (await run(['check', '--json'])).json().findings.map(({ path, line }) => `${path}:${line}`);

test("a wider word list leaves a narrower glossary's terms alone, but for their spelling", async () => {
  const text = 'The shipper.\n\nOn Github.\n';
  const shell = terminal({
    ...listing('prh.yml', { path: 'terms.md', scope: 'cargo' }),
    ...{
      'prh.yml': PRH,
      'terms.md': '**Shipper**: Who sends.\n\n**GitHub**: A host.',
      'a.md': text,
      'cargo/a.md': text,
    },
  });
  expect(await places(shell)).toEqual(['a.md:1', 'a.md:3', 'cargo/a.md:3']);
});

test('one termbase is read in a language for each scope', async () => {
  const text = 'A lorry.\n\nUn bahut.\n';
  const entries = ['en', 'fr'].map((language) => ({ path: 'terms.tbx', language, scope: language }));
  const shell = terminal({ ...listing(...entries), 'terms.tbx': TBX, 'en/a.md': text, 'fr/a.md': text });
  expect(await places(shell)).toEqual(['en/a.md:1', 'fr/a.md:3']);
});

test.each(['shop.glossary.yml', 'node_modules/terms/shop.glossary.yml'])(
  'the contexts of %s each hold in their own folder',
  async (path) => {
    const { run } = terminal({
      '.git/HEAD': '',
      ...listing(path),
      [path]: CONTEXTS,
      'cargo/a.md': '',
      'docs/a.md': '',
    });
    const { concepts } = (await run(['graph', '--format', 'json'])).json();
    expect(concepts.map(({ name }) => name).sort()).toEqual(['Policy (*billing*)', 'Policy (*cargo*)']);
    const suggested = async (cwd) => (await run(['suggest', 'poli', '--json'], { cwd })).json();
    expect([await suggested('cargo'), await suggested('docs')]).toMatchObject([[{ concepts: ['Policy'] }], []]);
  },
);

test.each([
  ['terms.csv?v=1', 'Term;Avoid\r\nCustomer;shipper\r\n'],
  ['prh.yml', PRH],
  ['terms.tbx', TBX.replace('lorry', 'shipper')],
])('a download of %s is read by its ending', async (name, body) => {
  const server = http.createServer((_, response) => response.end(body));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const shell = terminal({ 'a.md': 'The shipper.', ...listing(`http://127.0.0.1:${server.address().port}/${name}`) });
  await shell.run(['trust']);
  expect(await places(shell)).toEqual(['a.md:1']);
});

test.each([
  ['export?format=csv', 'Text/CSV; charset=utf-8', 'Term,Avoid\nCustomer,shipper\n'],
  ['get.php', 'application/xml', TBX.replace('lorry', 'shipper')],
  ['rules', 'application/yaml', PRH],
  ['terms.md', 'text/csv', '# Terms\n\n## Customer\n\nWho pays.\n\navoid:: shipper\n'],
])('a download of %s as %s is read, and so is its kept copy', async (name, type, body) => {
  let status = 200;
  const server = http.createServer((_, response) =>
    response.writeHead(status, status === 200 ? { 'content-type': type } : {}).end(body),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const shell = terminal({ 'a.md': 'The shipper.', ...listing(`http://127.0.0.1:${server.address().port}/${name}`) });
  await shell.run(['trust']);
  for (status of [200, 304, 500]) expect(await places(shell)).toEqual(['a.md:1']);
});
