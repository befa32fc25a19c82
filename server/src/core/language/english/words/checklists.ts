import type { BuiltInItems } from '../../checklist-wording';

export const BUILT_IN_CHECKLISTS: Record<string, BuiltInItems> = {
  code_review: {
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
  },
  security: {
    authentication: ['Say how callers prove who they are.', 'authentication', 'auth', 'login'],
    authorization: ['Say who may do what.', 'authorization', 'authorisation', 'access control', 'permissions'],
    input_validation: ['Say how input is checked.', 'input validation', 'sanitization', 'sanitisation'],
    encryption: ['Say how data is protected in transit and at rest.', 'encryption', 'encrypted', 'ssl', 'tls'],
    logging: ['Say what is recorded.', 'logging', 'audit log'],
  },
};
