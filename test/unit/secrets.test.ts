import { expect, test } from 'vitest';
import { redactSecrets } from '../../server/src/core/text/secrets';

/** Put together here, so that no scanner takes this file for a leak. */
const made = (prefix, length) => prefix + 'A1'.repeat(length / 2);
const pem = (edge) => `-----${edge} RSA PRIVATE KEY-----`;

/** What stands between « and » must go, and all else must stay. */
test.each([
  `aws configure set id «${made('AKIA', 16)}»`,
  `error: key «${made('sk-proj-', 30)}» is wrong`,
  `git clone https://«${made('ghp_', 36)}»@example.com/a.git`,
  `{"text":"a\\n«${made('xoxb-', 20)}»"}`,
  `cookie «${made('eyJ', 10)}.${made('', 10)}.${made('', 10)}» expired`,
  `«${pem('BEGIN')}\nMIIB\nAAAA\n${pem('END')}»\ndone`,
  'psql postgres://me:«p@ss:word»@db/shop',
  'curl -u me:«hunter2» -H "Authorization: Bearer «abc»" localhost',
  'curl "localhost/?access_token=«abc»&page=2"',
  'curl -H "X-Api-Key: «abc»" localhost',
  'export DB_PASSWORD="«two words»" && make',
  'STRIPE_KEY=«abc» npm start',
  'mysql -u root -p«hunter2» shop',
  'docker login -u me -p «hunter2»',
  'tool --client-secret «abc» --verbose',
  '{ "apiKey": "«abc»", "name": "shop" }',
  'password: «hunter2»',
  'gh secret set API_TOKEN --body «hunter2»',
  'npm config set //example.com/:_authToken «hunter2»',
  'echo «hunter2» | docker login -u me --password-stdin',
  `psql -c "ALTER USER a WITH PASSWORD '«hunter2»'"`,
  'psql postgres://me:«a/b»@db/shop',
  'mongosh -u me -p «hunter2»',
  'send({ token: session.token, apiKey: config.apiKey })',
  'export API_TOKEN=$TOKEN',
  'const token = nextToken(); let password: string;',
  'Tests: 12 pass: 12, max_tokens=100',
  'mkdir -p out && ssh -p 22 git@example.com',
  'git checkout 4b825dc642cb6eb9a060e54bf8d69288fbee4904 task-sk-some-long-branch-name',
  'docker login --password-stdin --username me',
])('%s', (marked) => {
  const expected = marked.replace(/«[^»]*»/g, '[REDACTED]');
  expect(redactSecrets(marked.replace(/[«»]/g, ''))).toBe(expected);
  expect(redactSecrets(expected)).toBe(expected);
});
