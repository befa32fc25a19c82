export const CONFIG = '.terraphim/config.json';

export const listing = (...glossaries) => ({ [CONFIG]: JSON.stringify({ lens: { glossaries } }) });

/** A repository in which "Policy" means one thing in billing/, another in cargo/ and a third elsewhere. */
export const CONTEXTS = {
  '.git/HEAD': '',
  ...listing({ path: 'billing/glossary.md', scope: 'billing' }, { path: 'cargo/kg', scope: ['cargo/**'] }),
  'kg/policy.md': '# Policy\n\nA rule of the company.\n',
  'kg/customer.md': '# Customer\n\nWho pays.\n\navoid:: client, shipper\n',
  'billing/glossary.md':
    '# Glossary\n\n## Policy\n\nWhen an invoice falls due.\n\navoid:: scheme\n\n## Invoice\n\nA request for payment.\n',
  'cargo/kg/policy.md': '# Policy\n\nThe insurance of a load.\n\navoid:: warranty\n',
  'cargo/kg/consignor.md': '# Consignor\n\nWho sends a load.\n\nsynonyms:: shipper\nrelated:: Policy, Customer\n',
  'billing/notes.md': 'The scheme has a warranty for the shipper.\n\nSee the policy.\n',
  'cargo/notes.md': 'The scheme has a warranty for the shipper and the client.\n\nSee the policy.\n',
  'notes.md': 'The scheme has a warranty.\n\nSee the policy.\n',
};
