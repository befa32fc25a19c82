import { workbook } from './workbook';

export const listing = (...glossaries) => ({ '.terraphim/config.json': JSON.stringify({ lens: { glossaries } }) });

export const ROWS = [
  ['Term', 'Definition', 'Synonyms', 'Avoid'],
  ['Refund', 'Money that goes back.', '', ''],
  ['Invoice', 'A request for payment.', 'sales slip', 'chit'],
];

export const tig = (term, status = '') =>
  `<tig><term>${term}</term>${status && `<termNote type="administrativeStatus">${status}Term-admn-sts</termNote>`}</tig>`;

export const martif = (...entries) =>
  `<?xml version="1.0"?>\n<martif xml:lang="en"><text><body>\n${entries.map((entry) => `<termEntry>${entry}</termEntry>\n`).join('')}</body></text></martif>\n`;

/** One glossary in each format. Invoice is on the fourth line of the termbase and of the YAML, and the third of the rest. */
export const TERMBASES = {
  'terms.csv': ROWS.map((row) => row.join(',')).join('\n'),
  'terms.tsv': ROWS.map((row) => row.join('\t')).join('\n'),
  'terms.xlsx': workbook({ Terms: ROWS }),
  'terms.tbx': martif(
    `<langSet xml:lang="en">${tig('Refund')}</langSet>`,
    `<descrip type="definition">A request for payment.</descrip><langSet xml:lang="en">${tig('sales slip', 'admitted')}${tig('Invoice', 'preferred')}${tig('chit', 'deprecated')}</langSet>`,
  ),
  'shop.glossary.yml':
    'contexts:\n  - terms:\n      - name: Refund\n      - name: Invoice\n        definition: A request for payment.\n        aliases: [sales slip]\n',
};
