import { describe, expect, it } from 'vitest';
import { FORMATS } from '../../server/src/core/glossary/formats/index';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { globMatcher } from '../../server/src/core/text/globs';
import { martif, ROWS, TERMBASES, tig } from '../support/termbases';
import { workbook } from '../support/workbook';

function neighboursOf(files, opened = []) {
  const bytes = (path) => {
    opened.push(path);
    if (!(path in files)) throw new Error('does not exist');
    return Buffer.from(files[path]);
  };
  return { bytes, text: (path) => bytes(path).toString(), entries: () => [] };
}

function read(path, content, { language, others = {}, kind = 'glossary' } = {}) {
  const text = typeof content === 'string' ? content : '';
  const file = parseGraphFile(path, text, kind, neighboursOf({ [path]: content, ...others }), language);
  return {
    ...file,
    /** Each concept as `name = synonyms ! avoided`. */
    terms: file.concepts.map(({ name, trueSynonyms, avoided }) =>
      [name, ...trueSynonyms.map((term) => `= ${term}`), ...avoided.map((term) => `! ${term}`)].join(' '),
    ),
    causes: file.faults.map(({ cause }) => cause),
  };
}

const csv = (text, options = {}) => read('/p/terms.csv', text, options);
const linesOf = ({ concepts }) => concepts.map(({ sources }) => sources[0].nameRange.start.line);

describe('a table', () => {
  const CLEAN = TERMBASES['terms.csv'];

  it.each([
    ['a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
    ['semicolons', CLEAN.replaceAll(',', ';')],
    ['sep=', `sep=^\n${CLEAN.replaceAll(',', '^')}`],
    ['a title', `Terms\nName,Our glossary\n\n${CLEAN.replaceAll(',', ';')}`],
    ['a title in a cell of its own', `Terms,,,\n,,,\n${CLEAN}`],
    ['empty rows', CLEAN.replaceAll('\n', '\n,,,\n\n')],
    ['capitals', CLEAN.replace(/.*/, (header) => header.toUpperCase())],
    ['other names', CLEAN.replace(/.*/, 'preferred_term,Meaning *,Also known as,Do not use')],
    ['German names', CLEAN.replace(/.*/, 'Begriff,Bedeutung,Synonyme,Vermeiden')],
    ['quotes after spaces', ROWS.map((row) => row.map((cell) => `"${cell}"`).join(', ')).join('\n')],
    ['a second header', CLEAN.replace('Invoice', `${ROWS[0].join()}\nInvoice`)],
  ])('reads the same with %s', (_, text) => {
    const { terms, concepts, causes } = csv(text);
    expect({ terms, causes }).toEqual({ terms: ['Refund', 'Invoice = sales slip ! chit'], causes: [] });
    expect(concepts[1].description).toBe('A request for payment.');
  });

  it('counts the lines of cells that have several', () => {
    const file = csv('Definition,Term,Synonyms\n"Café\nbill",Tab,"slip\nchit"\n\nA tax.,Levy (LV),\n');
    expect(file.terms).toEqual(['Tab = slip = chit', 'Levy = LV']);
    expect(linesOf(file)).toEqual([2, 5]);
  });

  it('loses only the row that cannot be used', () => {
    const file = csv(
      'Term,Definition,Avoid\nA\n"Tab,Open.,\nDisk,A 5" one.,\n,Nameless.,\nLevy,One, two,three\nFee,"Paid, once.",\n',
    );
    expect(file.terms).toEqual(['Disk', 'Fee']);
    expect(file.faults.map(({ line }) => line).sort()).toEqual([2, 4, 5]);
    expect(file.unused).toMatchObject([{ entry: 'A', line: 1 }]);
  });

  it('gives a last column of definitions the commas that were not quoted', () => {
    expect(csv('Area,Name,Definition\nSales,**Lead**,Met, not won.').concepts).toMatchObject([
      { name: 'Lead', description: 'Met, not won.' },
    ]);
  });

  it.each([
    ['Abbreviation,Term,Definition source,Do not translate\nVAT,sales tax,law,always', ['sales tax = VAT']],
    ['Acronym,Stands for\nVAT,value added tax', ['VAT = value added tax']],
    ['Thing,Meaning\nLevy,A tax.', ['Levy']],
    ['Avoid,Use instead\n"basket, bag",cart', ['cart ! basket ! bag']],
    ['Term,Status,Replaced by\nchit,Deprecated,invoice\nInvoice,Approved,\ntab,Draft,', ['Invoice ! chit']],
    ['Term,Deprecated\nchit,TRUE\nInvoice,FALSE', ['Invoice']],
    [
      'Concept ID,Term,Status\n1,chit,Not preferred\n1,invoice,Preferred\n1,tab,Not permitted\n1,bill,Disallowed\n1,slip,Not accepted',
      ['invoice ! chit ! tab ! bill'],
    ],
    [
      'Concept ID,Term,Status\n1,bill,admitted\n1,invoice,preferred\n1,chit,forbidden\n2,levy,',
      ['invoice = bill ! chit', 'levy'],
    ],
    ['Term,Language\nRechnung,de\ninvoice,EN\nlevy,English', ['invoice', 'levy']],
  ])('reads the columns of %j', (text, terms) => {
    expect(csv(text).terms).toEqual(terms);
  });

  it('keeps the reason, related terms and address, and names what it leaves out', () => {
    const file = csv(
      'Term,Status,Reason,See also,Link\nInvoice,,The law says so.,Levy; Fee,https://a.test/\nchit,obsolete\ntab,proposed',
    );
    expect(file.concepts).toMatchObject([
      { reason: 'The law says so.', related: ['Levy', 'Fee'], url: 'https://a.test/' },
    ]);
    expect(file.unused).toMatchObject([
      { entry: 'chit', reason: expect.stringContaining('deprecated'), line: 2 },
      { entry: 'tab', reason: 'it is a draft', line: 3 },
    ]);
  });

  it.each([
    'ID,en-US,de_DE,Definition (de),Avoid',
    'No,English,Deutsch,German_descr,Avoid',
    'ID,Term [en],Term (de-CH),definition_de,Avoid (en)',
    'ID,Term,de,de definition,Avoid',
  ])('picks a language among %s', (header) => {
    const text = `${header}\n1,invoice,Rechnung; Faktura,Eine Forderung.,chit\n2,levy,,,`;
    expect(csv(text).terms).toEqual(['invoice ! chit', 'levy']);
    const german = csv(text, { language: 'de' });
    expect(german.terms).toEqual(['Rechnung = Faktura']);
    expect(german).toMatchObject({ concepts: [{ description: 'Eine Forderung.' }], faults: [], unused: [{ line: 2 }] });
  });

  it('says which languages it has', () => {
    expect(() => csv('en,de\na,b', { language: 'fr' })).toThrow('“fr”; it has en, de');
  });

  it('takes no row of data for a header', () => {
    expect(() => csv('Invoice,A request.\nName,What one is called.\nLevy,A tax.')).toThrow('header row');
    expect(csv('x,y\n1,2', { kind: 'in-glossary' })).toMatchObject({ concepts: [], faults: [], unused: [{}] });
  });
});

describe('a workbook', () => {
  it('reads each kind of cell, on each sheet that shows', () => {
    const rich = { shared: '<r><t xml:space="preserve">Credit </t></r><r><rPr><b/></rPr><t>Note</t></r>' };
    const sheets = {
      Cover: [['Our words']],
      Sales: [
        ['Glossary'],
        [],
        ['', 'Term', 'Definition'],
        ['', rich, { type: 'inlineStr', xml: '<is><t>R&amp;D_x000D_\nonly</t></is>' }],
        ['', { type: 'str', xml: '<f>A1&amp;"y"</f><v>Levy</v>' }, { type: 'e', xml: '<v>#REF!</v>' }],
        ['', { shared: '<t>請求書</t><rPh><t>セイキュウショ</t></rPh>' }],
        ['', { type: 'str', xml: '<f>A1</f>' }, 'Never worked out.'],
      ],
      Old: [['Term'], ['Groat']],
      Codes: [
        ['Term', 'Meaning'],
        [{ type: 'n', xml: '<v>404</v>' }, 'Not found.'],
      ],
      Authors: [
        ['Name', 'Team'],
        ['Ops', 'A'],
      ],
    };
    const file = read('/p/a.xlsx', workbook(sheets, { hidden: ['Old'] }));
    expect(file.terms).toEqual(['Credit Note', 'Levy', '請求書', '404']);
    expect(file.concepts.map(({ description }) => description)).toEqual(['R&D\nonly', '', '', 'Not found.']);
    expect(file.causes).toEqual([expect.stringContaining('in row 7 of the sheet “Sales”')]);
    expect(file.unused.map(({ entry }) => entry)).toEqual(
      ['Cover', 'Old', 'Authors'].map((name) => `The sheet “${name}”`),
    );
  });

  it('is read from a download', () => {
    expect(read('https://a.test/terms.xlsx', TERMBASES['terms.xlsx']).terms).toHaveLength(2);
  });
});

describe('a termbase', () => {
  const third = (definition, status) => `<tbx xml:lang="en" xmlns="urn:iso:std:iso:30042:ed-2"><text><body>
    <conceptEntry id="c1"><langSec xml:lang="en"><descripGrp>${definition}</descripGrp>
      <termSec><term>chit</term>${status}</termSec><termSec><term>invoice</term></termSec>
    </langSec></conceptEntry></body></text></tbx>`;

  it.each([
    [
      'DCA',
      third(
        '<descrip type="definition">A <hi>request</hi>.</descrip>',
        '<termNote type="administrativeStatus">supersededTerm-admn-sts</termNote>',
      ),
    ],
    [
      'DCT',
      third(
        '<basic:definition><![CDATA[A request.]]></basic:definition>',
        '<min:usageStatus>deprecated</min:usageStatus>',
      ),
    ],
    [
      'ntig',
      martif(`<langSet xml:lang="EN-GB"><ntig><termGrp><term>invoice</term></termGrp><descrip type="definition">A\r\n request.</descrip></ntig>
        <ntig><termGrp><term>chit</term><termNote type="normativeAuthorization">deprecatedTerm</termNote></termGrp></ntig></langSet>`),
    ],
  ])('reads %s', (_, text) => {
    expect(read('/p/a.tbx', text)).toMatchObject({
      terms: ['invoice ! chit'],
      concepts: [{ description: 'A request.' }],
      faults: [],
    });
  });

  const BILINGUAL = martif(
    `<langSet xml:lang="de">${tig('Rechnung')}${tig('Nota', 'deprecated')}</langSet><langSet xml:lang="en"><descrip type="definition">A request.</descrip>${tig('invoice')}</langSet>`,
    `<langSet xml:lang="de">${tig('Abgabe')}</langSet>`,
    `<langSet xml:lang="en">${tig('groat', 'deprecated')}</langSet>`,
  );

  it('reads the language that is asked for, or else its own', () => {
    expect(read('/p/a.tbx', BILINGUAL)).toMatchObject({
      terms: ['invoice'],
      unused: [
        { entry: 'Abgabe', line: 3 },
        { entry: 'groat', line: 4 },
      ],
    });
    const german = read('/p/a.tbx', BILINGUAL, { language: 'de' });
    expect(german.terms).toEqual(['Rechnung ! Nota', 'Abgabe']);
    expect(german.concepts[0].description).toBe('A request.');
    expect(() => read('/p/a.tbx', BILINGUAL, { language: 'fr' })).toThrow('it has en, de');
  });

  it('follows references, and names a concept by its full form', () => {
    const text = martif(
      `<ref type="crossReference" target="b">see</ref><xref type="externalCrossReference" target="https://a.test/">site</xref><langSet xml:lang="en"><tig><term>VAT</term><termNote type="termType">acronym</termNote></tig>${tig('sales tax')}</langSet>`,
    ).replace('</body>', `<termEntry id="b"><langSet xml:lang="en">${tig('levy')}</langSet></termEntry></body>`);
    expect(read('/p/a.tbx', text).concepts[0]).toMatchObject({
      name: 'sales tax',
      trueSynonyms: ['VAT'],
      related: ['levy'],
      url: 'https://a.test/',
    });
  });

  it('loses only the entries that are broken', () => {
    const section = (inner) => `<langSet xml:lang="en">${inner}</langSet>`;
    const text = martif(section('<tig><term>tab</tig>'), section(''), section(tig('levy')), section(tig('fee')));
    const file = read('/p/a.tbx', text.slice(0, text.indexOf('fee')));
    expect(file.terms).toEqual(['levy']);
    expect(file.faults.map(({ line }) => line)).toEqual([2, 3, 5, 5]);
  });
});

describe('a Contextive glossary', () => {
  const withTerm = (name) => `contexts:\n  - terms:\n      - name: ${name}\n`;

  it('gives each context its own concepts, for its own paths', () => {
    const text = `contexts:
  - { name: Billing, paths: [billing], terms: [{ name: Policy, definition: When to pay. }] }
  - { name: Cargo, paths: ["src/cargo/**", "*.route.md"], terms: [{ name: Policy, definition: How to route. }] }
  - { terms: [{ name: 404 }] }`;
    const [billing, cargo, anywhere] = read('/billing-app/src/shop.glossary.yml', text).concepts;
    expect([billing.id, cargo.id]).toEqual(['shop.glossary#billing-policy', 'shop.glossary#cargo-policy']);
    expect(anywhere).toMatchObject({ name: '404', scope: undefined });
    const documents = [
      'src/billing/a.md',
      'src/x/billing-api/a.md',
      'billing/a.md',
      'src/cargo/a.md',
      'src/a.route.md',
    ];
    const holdsFor = ({ scope }) => documents.filter((path) => globMatcher(scope)(`billing-app/${path}`));
    expect(holdsFor(billing)).toEqual(['src/billing/a.md', 'src/x/billing-api/a.md']);
    expect(holdsFor(cargo)).toEqual(['src/cargo/a.md', 'src/a.route.md']);
  });

  it('describes a term by its definition, examples and meta', () => {
    const text = `${withTerm('Leg')}        definition: One trip.\n        examples: [Book a leg.]\n        meta: { "Owner:": Routing }\n`;
    expect(read('/p/.contextive/definitions.yml', text).concepts[0].description).toBe(
      'One trip.\n\n“Book a leg.”\n\nOwner: Routing',
    );
  });

  it('reads each import once, and names those that it cannot', () => {
    const others = {
      '/p/b/b.yml': `imports: [../a.glossary.yml, c.yml]\n${withTerm('Bee')}      - definition: Nameless.\n`,
      '/p/b/c.yml': `imports: [b.yml]\n${withTerm('Sea')}`,
    };
    const text = `imports:\n  - b/b.yml\n  - gone.yml\n  - https://a.test/x.glossary.yml\n${withTerm('Ay')}`;
    const file = read('/p/a.glossary.yml', text, { others });
    expect(file.terms).toEqual(['Ay', 'Bee', 'Sea']);
    expect(file.causes).toEqual([
      'has a term with no "name" on line 5 of b.yml, which it imports',
      'cannot import gone.yml on line 3; that file does not exist',
    ]);
    expect(file.unused).toMatchObject([{ line: 3, reason: expect.stringContaining('lens.glossaries') }]);
  });

  it('loses only the term that is not valid YAML', () => {
    const file = read('/p/a.glossary.yml', `${withTerm('Tab')}        definition: a: b\n      - name: Levy\n`);
    expect(file).toMatchObject({ terms: ['Levy'], faults: [{ line: 3 }] });
  });
});

describe('finding these glossaries in a project', () => {
  const find = (files, opened = []) =>
    FORMATS.flatMap((format) => format.find?.(Object.keys(files), neighboursOf(files, opened)) ?? []);

  it('offers those that a name or a header speaks for', () => {
    const pair = (code) =>
      martif(`<langSet xml:lang="en">${tig('a')}</langSet><langSet xml:lang="${code}">${tig('b')}</langSet>`);
    const found = find({
      '/p/docs/words.csv': TERMBASES['terms.csv'],
      '/p/glossary.tsv': 'de\ten\na\tb',
      '/p/products.csv': 'Name,Description\na,b',
      '/p/loans.csv': 'Loan,Term,Rate,Amount,Description\n1,2,3,4,x',
      '/p/strings.csv': 'key,en,de\na,b,c',
      '/p/sales.xlsx': workbook({ A: [['Name', 'Total']] }),
      '/p/language.xlsx': TERMBASES['terms.xlsx'],
      '/p/~$glossary.xlsx': 'lock',
      '/p/maps/tools.tbx': 'ÐÏ',
      '/p/l10n/de.tbx': pair('de'),
      '/p/l10n/fr.tbx': pair('fr'),
      '/p/billing/b.glossary.yaml': TERMBASES['shop.glossary.yml'],
      '/p/.contextive/definitions.yml': TERMBASES['shop.glossary.yml'],
      '/p/api/definitions.yml': 'Pet: { type: object }',
    });
    expect(found).toEqual([
      { path: '/p/glossary.tsv', language: 'de' },
      { path: '/p/docs/words.csv' },
      { path: '/p/language.xlsx' },
      { path: '/p/l10n/de.tbx', language: 'en' },
      { path: '/p/billing/b.glossary.yaml', scope: ['/p/billing/**'] },
      { path: '/p/.contextive/definitions.yml', scope: ['/p/**'] },
    ]);
  });

  it('opens few of many data files', () => {
    const data = Array.from({ length: 3000 }, (_, at) => [`/p/data/${at % 500}/${at}.csv`, 'x,y\n1,2']);
    const opened = [];
    const files = { ...Object.fromEntries(data), '/p/data/1/terms.csv': TERMBASES['terms.csv'] };
    expect(find(files, opened)).toEqual([{ path: '/p/data/1/terms.csv' }]);
    expect(opened.length).toBeLessThan(40);
  });
});
