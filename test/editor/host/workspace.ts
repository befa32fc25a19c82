import { GLOSSARY } from '../support/glossary';

export const WORKSPACE_FILE = 'both.code-workspace';

export const workspaceOf = (...folders: string[]) => JSON.stringify({ folders: folders.map((path) => ({ path })) });

/** What the extension-host suite starts with. */
export const HOST_FILES = {
  ...Object.fromEntries(Object.entries(GLOSSARY).map(([name, text]) => [`shop/${name}`, text])),
  'shop/notes.md': 'Send the chit to the keeper.\n',
  'zoo/kg/zookeeper.md': '# Zookeeper\n\nWho feeds the animals.\n\navoid:: keeper\n',
  'zoo/notes.md': 'Send the chit to the keeper.\n',
  [WORKSPACE_FILE]: workspaceOf('shop'),
};
