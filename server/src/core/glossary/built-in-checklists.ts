import type { Checklist } from './concept';

const BUILT_IN: Checklist[] = [
  checklist('code_review', {
    tests: ['Say which tests cover the change.', 'tests', 'test', 'testing', 'tested', 'unit test', 'integration test'],
    documentation: ['Say which documentation changed.', 'documentation', 'docs', 'documented'],
    error_handling: [
      'Say what happens when it fails.',
      'error handling',
      'exception handling',
      'handle error',
      'handles error',
      'errors are handled',
    ],
    security: ['Say how the change affects security.', 'security', 'security check'],
    performance: ['Say how the change affects speed or memory.', 'performance', 'optimization', 'optimisation'],
  }),
  checklist('security', {
    authentication: ['Say how callers prove who they are.', 'authentication', 'auth', 'login'],
    authorization: ['Say who may do what.', 'authorization', 'authorisation', 'access control', 'permissions'],
    input_validation: ['Say how input is checked.', 'input validation', 'sanitization', 'sanitisation'],
    encryption: ['Say how data is protected in transit and at rest.', 'encryption', 'encrypted', 'ssl', 'tls'],
    logging: ['Say what is recorded.', 'logging', 'audit log'],
  }),
];

/** A file with a built-in checklist's name decides its items, and adds its terms to the built-in ones. */
export function allChecklists(fromFiles: Checklist[]): Checklist[] {
  const byName = new Map(BUILT_IN.map((builtIn) => [builtIn.name, builtIn]));
  for (const own of fromFiles) {
    const inherited = byName.get(own.name)?.items ?? [];
    const items = own.items.map((item) => {
      const base = inherited.find(({ id }) => id === item.id);
      return {
        ...item,
        description: item.description || (base?.description ?? ''),
        terms: [...item.terms, ...(base?.terms ?? [])],
      };
    });
    byName.set(own.name, { ...own, items });
  }
  return [...byName.values()];
}

function checklist(name: string, items: Record<string, [description: string, ...terms: string[]]>): Checklist {
  return {
    name,
    appliesTo: [],
    items: Object.entries(items).map(([id, [description, ...terms]]) => ({ id, description, terms })),
  };
}
