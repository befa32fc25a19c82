import { expect, test } from 'vitest';
import { inMemory } from '../support/memory-server';
import { startServer } from '../support/server';

const PAGES = {
  de: `Die Rechnung kommt heute. Wir senden die Rechnungen schnell und prüfen jede Rechnung zum Beispiel.
    Eine virtuelle Maschine ist ein Beispiel. Wir senden es mit der virtuellen Maschine, und senden das Beispiel an die
    virtuellen Maschinen.`,
  fr: `La base de données permet de créer une facture. Les bases de données, dans ce cas, gardent les factures.
    Il permet de créer la base de données dans ce cas. Dans un cas, elle permet de créer l’autre facture.`,
  es: `La tarjeta de crédito permite pagar el pedido. Las tarjetas de crédito, por ejemplo, son para los pedidos.
    Se permite pagar un pedido con una tarjeta de crédito, y se permite pagar el ejemplo.`,
  ru: `Мы работаем с контейнерами. Контейнер работает быстро, и в контейнере работает всё. Балансировщик нагрузки не
    работает без контейнера. Это для балансировщика нагрузки, и мы работаем с балансировщиком нагрузки.`,
  tr: `Bir fatura gönderilir. Faturalar burada saklanır ve faturayı siz ödersiniz. Bu fatura için not gönderilir, çünkü
    her şey gönderilir. Her biri bunları ve onları bilir, her biri bunları ve onları ister, her biri bunları ve onları alır.`,
  nl: `Het openen van een factuur is een erg kleine stap. Bij het openen van de facturen is het eerst een erg grote stap.
    Na het openen is de factuur het eerst klaar, en dat is het eerst een erg goede stap.`,
  ja: `請求書を送る場合、サービスメッシュを使用します。請求書は大切です。この場合はサービスメッシュが請求書を使用します。
    その場合、サービスメッシュのために使用します。`,
  zh: `我们可以使用发票。这个发票是新的。如果你使用负载均衡器，就可以看到你的发票。负载均衡器是好的。请使用一个负载均衡器。`,
  ko: `청구서를 보내는 경우 게이트웨이를 사용합니다. 청구서가 없는 경우에는 게이트웨이가 사용합니다. 이 경우 청구서의 값은
    게이트웨이에서 사용합니다.`,
  pl: 'To jest dla nas oraz dla was. To jest dla nich, oraz jest dla mnie, oraz dla ciebie.',
};

const names = async (server, params = {}) =>
  (await server.request('terraphim/suggestConcepts', params)).map(({ name }) => name);

test.each([
  ['de', 'Rechnung', 'virtuelle Maschine'],
  ['fr', 'base de données', 'facture'],
  ['es', 'pedido', 'tarjeta de crédito'],
  ['ru', 'Балансировщик нагрузки', 'Контейнер'],
  ['tr', 'fatura'],
  ['nl', 'factuur'],
  ['ja', 'サービスメッシュ', '請求書'],
  ['zh', '发票', '负载均衡器'],
  ['ko', '게이트웨이', '청구서'],
  ['pl'],
])(
  'a page in %s gives its nouns and their phrases, each in one form, however it is saved',
  async (code, ...expected) => {
    for (const text of [PAGES[code], `\ufeff${PAGES[code].replaceAll('\n', '\r\n').normalize('NFD')}`])
      expect((await names(await inMemory({ 'page.md': text }))).sort()).toEqual(expected);
  },
);

test('a term that the glossary has or the config ignores, in any form, is not suggested', async () => {
  const server = await startServer({
    'page.md': PAGES.fr,
    'kg/factures.md': '# Factures\n',
    '.terraphim/config.json': JSON.stringify({ lens: { glossaries: ['kg'], ignoreTerms: ['bases de données'] } }),
    'other.md': 'Le colis est dans la boîte. Un colis part, et ce colis est pour vous.',
  });
  expect(await names(server)).toEqual(['colis']);
});

test("the working place's language comes first, and else the original's", async () => {
  const server = await inMemory({
    'en/page.md': 'The ledger is new, and you can have a look at it. We like the ledger, so ask for a ledger. '.repeat(
      2,
    ),
    'de/page.md': PAGES.de,
    'fr/page.md': PAGES.fr,
  });
  expect(await names(server, { limit: 1 })).toEqual(['ledger']);
  const inFrench = await names(server, { limit: 2, uri: server.uri('fr/page.md') });
  expect(inFrench.sort()).toEqual(['base de données', 'facture']);
});
