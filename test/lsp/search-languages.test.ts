import { describe, expect, test } from 'vitest';
import { parseQuery } from '../../server/src/core/search/query';
import { SearchIndex } from '../../server/src/core/search/search-index';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { runQuery } from '../../server/src/services/search/run-query';
import { highlighted, startSearch } from './search-support';

const PAGES = {
  'de/a.md': 'Die Rechnungen sind im Ordner, und die Größe ist egal.',
  'de/b.md': 'Die Rechnung ist im Ordner, und die Farbe ist egal.',
  'de/c.md': 'Die Häuser von Frau Müller sind alt.',
  'es/a.md': 'Las canciones de la tienda son nuevas.',
  'es/b.md': 'Las luces de la calle.',
  'fr/b.md': 'Les travaux sont finis.',
  'nl/b.md': 'De huizen zijn oud.',
  'ru/c.md': 'Это на узлах.',
  'fr/a.md': 'Les journaux de sécurité sont dans le dossier.',
  'it/a.md': 'Le fatture sono nella cartella.',
  'nl/a.md': 'De bestellingen zijn in het magazijn.',
  'pt/a.md': 'As encomendas são para você.',
  'ru/a.md': 'Мы работаем с контейнерами, и это ещё не все spans.',
  'ru/b.md': 'Это йод.',
  'tr/a.md': 'Bu faturaları ve IŞIK için İade formu.',
  'pl/a.md': 'To jest universal dla nas, oraz Łódź.',
  'ja/a.md': '# プログラム\n\nプログラムを書きます。プログラムは動きます。',
  'ja/b.md': '# 手順\n\nプログラムのログを見てから、サーバーを止めます。バスです。',
  'zh/a.md': '# 和服\n\n这是和服。和服很好看。',
  'zh/b.md': '# 说明\n\n产品和服务都在这里。',
  'ko/a.md': '청구서를 보냅니다. 로그는 여기에 있습니다.',
  'ko/b.md': '# 로그인\n\n로그인 프로그램입니다.',
  'en/a.md': 'The die is cast, and you can see it from Tromsø.',
  'he.txt': 'זה סֵפֶר טוב',
  'ar.txt': 'هذا كِتَاب جديد',
  'hi.txt': 'यह काम है',
};

/** A query, and each file that it finds with what is highlighted there, in order. */
const CASES = [
  ['Rechnung', 'de/b.md Rechnung', 'de/a.md Rechnungen'],
  ['Rechnungen', 'de/a.md Rechnungen', 'de/b.md Rechnung'],
  ['Haus', 'de/c.md Häuser'],
  ['canción', 'es/a.md canciones'],
  ['luz', 'es/b.md luces'],
  ['travail', 'fr/b.md travaux'],
  ['huis', 'nl/b.md huizen'],
  ['узел', 'ru/c.md узлах'],
  ['journal', 'fr/a.md journaux'],
  ['securite', 'fr/a.md sécurité'],
  ['fattura', 'it/a.md fatture'],
  ['bestelling', 'nl/a.md bestellingen'],
  ['encomenda', 'pt/a.md encomendas'],
  ['контейнеры', 'ru/a.md контейнерами'],
  ['span', 'ru/a.md spans'],
  ['fatura', 'tr/a.md faturaları'],
  ['iade', 'tr/a.md İade'],
  ['ışık', 'tr/a.md IŞIK'],
  ['mueller', 'de/c.md Müller'],
  ['muller', 'de/c.md Müller'],
  ['groesse', 'de/a.md Größe'],
  ['tromso', 'en/a.md Tromsø'],
  ['lodz', 'pl/a.md Łódź'],
  ['еще', 'ru/a.md ещё'],
  ['ספר', 'he.txt סֵפֶר'],
  ['كتاب', 'ar.txt كِتَاب'],
  ['ログ', 'ja/b.md ログ', 'ja/a.md ログ'],
  ['和服', 'zh/a.md 和服', 'zh/b.md 和服'],
  ['청구서', 'ko/a.md 청구서'],
  ['청구서가', 'ko/a.md 청구서'],
  ['로그', 'ko/a.md 로그', 'ko/b.md 로그'],
  ['die Häuser', 'de/c.md Häuser', 'en/a.md die'],
];
const NOT_FOUND = ['universe', 'иод', 'ハス', 'कम'];

describe.each([
  ['clean', (text) => text],
  ['with CRLF, a BOM and NFD', (text) => `\ufeff${text.replaceAll('\n', '\r\n').normalize('NFD')}`],
])('files in many languages, %s', (_, save) => {
  test('are each searched by their own rules, with an index and without', async () => {
    const server = await startSearch(
      Object.fromEntries(Object.entries(PAGES).map(([name, text]) => [name, save(text)])),
    );
    const shown = async (query) =>
      (await server.search(`${query} `)).results.map(
        (result) => `${server.nameOf(result)} ${highlighted(result.matches[0])[0].normalize()}`,
      );
    for (const [query, ...expected] of CASES) expect(await shown(query), query).toEqual(expected);
    for (const query of NOT_FOUND) expect(await shown(query), query).toEqual([]);
    expect(await server.found('"größe ist"')).toEqual(['de/a.md']);

    await server.notify('terraphim/cancelIndex', {});
    for (const query of ['Haus', 'контейнеры', 'mueller', 'groesse', 'iade', 'ספר', '청구서가'])
      expect(await shown(query), query).toEqual(CASES.find(([typed]) => typed === query).slice(1));
  });
});

test('a piece of another word is highlighted only in a file that lacks the word', async () => {
  const texts = new Map([['a.md', 'プログラムのログ']]);
  const index = new SearchIndex();
  index.set({ path: 'a.md', name: 'a.md' }, texts.get('a.md'));
  const options = { relevance: 'bm25f', concepts: [], offset: 0, limit: 1 };
  const { files } = await runQuery(
    { index, graph: buildGraph([]), textOf: (path) => texts.get(path) },
    parseQuery('ログ'),
    options,
  );
  expect(files[0].snippets[0].highlights).toEqual([[6, 8]]);
});

test("a glossary's terms expand in the language and the scope that the config gives it", async () => {
  const glossaries = [
    { path: 'terms/german', scope: ['shop'], language: 'de' },
    { path: 'terms/french', scope: ['boutique'], language: 'fr' },
  ];
  const { found } = await startSearch({
    '.terraphim/config.json': JSON.stringify({ lens: { glossaries, exclude: ['terms'] } }),
    'terms/german/gutschrift.md': '# Gutschrift\n\nsynonyms:: Erstattung\n',
    'terms/french/avoir.md': '# Note de crédit\n\nsynonyms:: remboursement\n',
    'shop/a.md': 'Erstattungen',
    'boutique/a.md': 'Remboursements',
    'other/a.md': 'Die Erstattungen sind da, und der remboursement auch.',
  });
  expect(await found('Gutschriften ')).toEqual(['shop/a.md']);
  expect(await found('notes de crédit ')).toEqual(['boutique/a.md']);
  expect(await found('Erstattung ')).toEqual(['shop/a.md', 'other/a.md']);
});
