import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { terminal } from '../support/cli';
import { listing, martif, tig } from '../support/termbases';
import { workbook } from '../support/workbook';

async function fixed(name, glossary, text) {
  const { run, root } = terminal({ ...listing(name), [name]: glossary, 'a.md': text });
  await run(['check', '--fix']);
  return fs.readFileSync(`${root}/a.md`, 'utf8');
}

describe("a list's capitals", () => {
  it.each([
    ['terms.csv', 'Term,Definition,Avoid\nInvoice,A request.,chit\n'],
    [
      'terms.xlsx',
      workbook({
        Terms: [
          ['Term', 'Avoid'],
          ['Invoice', 'chit'],
        ],
      }),
    ],
    ['terms.tbx', martif(`<langSet xml:lang="en">${tig('Invoice')}${tig('chit', 'deprecated')}</langSet>`)],
  ])('are not written in mid-sentence: %s', async (name, glossary) => {
    expect(await fixed(name, glossary, 'Send a chit and two chits. Chits are due.')).toBe(
      'Send an invoice and two invoices. Invoices are due.',
    );
  });

  it.each([
    ['Purchase Order,,chit\nCredit Note,,', 'Send the chit.', 'Send the purchase order.'],
    ['VAT Invoice,,chit\nCredit Note,,', 'Send the chit.', 'Send the VAT invoice.'],
    ['Allowlist,,whitelist', 'Edit the whitelist.', 'Edit the allowlist.'],
    ['PostgreSQL,,postgres\nInvoice,,', 'It runs on postgres.', 'It runs on PostgreSQL.'],
    ['Python,,python\nInvoice,,', 'It runs on python.', 'It runs on Python.'],
    ['Kubernetes,,k8s\nPod,A unit in Kubernetes.,', 'It runs on k8s.', 'It runs on Kubernetes.'],
    ['Invoice,,chit\nledger,,\nrefund,,', 'Send the chit.', 'Send the Invoice.'],
  ])('are told from those of a name: %j', async (rows, text, after) => {
    expect(await fixed('terms.csv', `Term,Definition,Avoid\n${rows}\n`, text)).toBe(after);
  });

  it.each([
    ['Microservice,,nanoservice', 'Start the nanoservice.'],
    ['Slack,,HipChat', 'We talk on HipChat.'],
    ['Go,,golang', 'It is written in golang.'],
    ['Dropbox,,locker', 'Put it in the locker.'],
    ['Active Directory,,roster\nSales tax,,', 'Open the roster.'],
    ['Invoice,,chit\nLedger,Holds each Invoice.,', 'Send the chit.'],
  ])('are left to a person where in doubt: %j', async (rows, text) => {
    const { run } = terminal({
      ...listing('terms.csv'),
      'terms.csv': `Term,Definition,Avoid\n${rows}\n`,
      'a.md': text,
    });
    expect((await run(['check', '--json'])).json().findings).toMatchObject([{ code: 'avoided-term', fixable: false }]);
  });
});

describe('the columns of a rule', () => {
  const findings = async (csv, text) => {
    const { run } = terminal({ ...listing('terms.csv'), 'terms.csv': csv, 'a.md': text });
    return (await run(['check', '--json', '--hints'])).json().findings;
  };

  it('give the level and hold back the fix', async () => {
    const csv = 'Term,Avoid,SEVERITY,Fix\ninvoice,chit,Error,ask\nledger,daybook,off,\nrefund,payback,grave,\n';
    const found = await findings(csv, 'Send the chit to the daybook for the payback.');
    expect(found.filter(({ code }) => code === 'avoided-term')).toMatchObject([
      { severity: 'error', fixable: false },
      { severity: 'warning' },
    ]);
    expect(found.find(({ path }) => path === 'terms.csv')).toMatchObject({
      line: 4,
      message: expect.stringContaining('takes one of error, warning'),
    });
  });

  it('count on the row of a deprecated term', async () => {
    const csv = 'Term,Use instead,Severity\ninvoice,,\nchit,invoice,error\n';
    expect(await findings(csv, 'Send the chit.')).toMatchObject([{ severity: 'error' }]);
  });
});
