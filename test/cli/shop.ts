import { terminal } from '../support/cli';

const SHOP = {
  '.git/HEAD': '',
  'kg/invoice.md': '# Invoice\n\nA request for payment.\n\nsynonyms:: bill\nrelated:: Shopping Cart\n',
  'kg/shopping-cart.md': '# Shopping Cart\n\nWhat a customer means to buy.\n\nsynonyms:: trolley\navoid:: basket\n',
  'kg/postgresql.md': '# PostgreSQL\n\nsynonyms:: Postgres\nurl:: https://example.org/pg\npinned:: true\n',
};

export const shop = (files = {}) => terminal({ ...SHOP, ...files });

export const role = (name, graph, more = {}) => ({
  name,
  kg: graph ? { knowledge_graph_local: { input_type: 'markdown', path: graph } } : null,
  haystacks: [{ service: 'Ripgrep', location: 'notes' }],
  ...more,
});

/** A project whose first role knows a shop, whose second knows Rust, and whose third has no glossary. */
export const threeRoles = (files = {}) =>
  shop({
    '.terraphim/config.json': JSON.stringify({
      selected_role: 'Shop',
      roles: {
        Shop: role('Shop', 'kg'),
        'Rust Engineer': role('Rust Engineer', 'rust', { shortname: 'rust' }),
        Bare: role('Bare'),
      },
    }),
    'rust/borrowing.md': '# Borrowing\n\nsynonyms:: borrow checker\n',
    'notes/a.md': '# Lifetimes\n\nThe borrow checker said no.\n',
    'notes/b.md': '# Billing\n\nSend the invoice.\n',
    ...files,
  });

export const urls = (reply) => reply.json().data.results.map(({ url }) => url);
