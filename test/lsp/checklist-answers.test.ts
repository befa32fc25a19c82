/** Whether one item is covered, over many ways to write a pull request. All labels are model-made. */
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { inMemory } from '../support/memory-server';

const SYNONYMS = {
  tests: ['testing', 'test plan'],
  docs: ['documentation', 'readme'],
  rollback: ['roll back', 'revert'],
  migration: ['backfill'],
  monitoring: ['alert', 'dashboard'],
  screenshots: ['screen recording'],
  'release notes': ['changelog'],
  'breaking changes': ['backwards compatible'],
  'customer impact': [],
  'linked issue': ['ticket', 'closes'],
  security: ['vulnerability'],
  risks: [],
};

/** For each item, the texts that cover it. */
const COVERED = {
  tests: [
    '## Testing\n\nPoked it with a stick until it stopped falling over.',
    '## Testing\n\nMissing rows are now caught by the importer spec.',
    '## Testing\n\nNo crash after an hour under load.',
    '## Testing\n\nNot tested on Windows, but ran the suite on Linux and macOS.',
    '## Testing\n\nNot run in CI. Verified by hand on staging.',
    '## Testing\n\nNone. This only changes a comment.',
    '## Testing\n\nNo new tests. The old ones exercise this path.',
    '## Testing\n\n- [x] Locally\n- [ ] On staging',
    '## Testing\n\n- TODO: end to end\n- Unit cases for the parser',
    '## Testing\n\n1. Open the cart\n2. Add a tea\n3. Reload',
    '## Testing\n\nAdd an item to the cart and reload.',
    '## Testing\n\nTo test, run the seed script and log in.',
    '## Testing\n\nNot added. A minor typo fix.',
    '## Testing\n\nNo unit tests, but I exercised it manually.',
    'There are no tests, the change is one line of config.',
    'The old code had no tests, so I wrote some.',
    '## Testing\n\nIn progress jobs are stubbed.',
    '## Testing\n\nCI',
    '## Testing\n\n`make check`',
    '## Testing\n\n✅',
    '## Testing\n\n<details>\n<summary>Log</summary>\n\n```\nok 12\n```\n\n</details>',
    '## Testing\r\n\r\n<!-- How? -->\r\n\r\nBy hand.\r\n',
    '**Testing**\nClicked through it twice\n**Risks**\n',
    'Testing\n: Ran it twice',
    '| Check | Result |\n|---|---|\n| Tests | ✅ |',
    '- [ ] Tests (not needed, comment only)',
    'The tests no longer fail on Mondays.',
    'No tests were harmed.',
    'No tests broke.',
    'Skipped tests now show up in the report.',
    'Fixes the test that was not run on Windows.',
    'The tests do not need a network any more.',
    "Tests don't write to the real disk now.",
    'It is easier to test this way, and I tested it.',
    '## Describe your changes\n\nA retry, with tests.',
    '## To test\n\nRun the suite.',
    'This PR will add tests for the parser.',
    "Couldn't reproduce it with the new test in place.",
  ],
  docs: [
    '## Docs\n\nSee [the guide](../guide.md).',
    '## Docs\n\nNot needed.',
    '## Docs\n\nNothing to add.',
    '## Docs\n\nPlease see the second commit.',
    '## Docs\n\ndocs/setup/proxy.md',
    'Docs - updated in the same commit',
    'No doc changes.',
    'No docs needed.',
    'The option was undocumented, so I added it to the README.',
    'The docs were missing this flag, and now list it.',
    'The README no longer mentions the old port.',
    "I haven't touched the API, and the docs still hold.",
  ],
  rollback: [
    '## Rollback\n\nIf payouts do not match, revert this commit.',
    '## Rollback\n\nWe will run the previous image again.',
    '## Rollback\n\nWill redeploy the last tag.',
    '## Rollback\n\nNot possible once the column is dropped; restore the snapshot.',
    '## Rollback\n\nNeed to flip the flag off and clear the cache.',
    '## Rollback\n\nJust turn it off.',
    'It can be rolled back at any time.',
    'Reverting is safe.',
    'This cannot be reverted, so take a backup first.',
    'If it does not start, roll back.',
  ],
  migration: [
    '## Migration\n\nNo migration is needed.',
    '## Migration\n\nN/A, the schema is untouched.',
    '## Migration\n\nPending orders keep their old status.',
    '## Does this need a migration?\n\nNo',
    'Old rows are migrated on first read.',
    'We backfilled the column last week.',
    'This does not require a migration.',
    'The migration does not lock the table.',
    'The migration will add a nullable column.',
    'We will run the migration at night.',
    'You need to run the migration first.',
    'The migration is not run automatically.',
    'The migration will run once.',
    'It works without a migration.',
    'It no longer starts a backfill.',
    'Needs a backfill of two million rows.',
    'The backfill should take ten minutes.',
  ],
  monitoring: [
    '## Monitoring\n\nWe will watch the error rate for a day.',
    '## Monitoring\n\nWill check the queue depth after the deploy.',
    '## Monitoring\n\nUnknown errors already page the on-call.',
    '## Monitoring\n\n### Alerts\n\n### Boards\n\nThe checkout board.',
    'The queue is monitored by the usual probe.',
    'We will check the dashboard after the deploy.',
    'No alerts fired during the trial.',
  ],
  screenshots: [
    '## Screenshots\n\n<img width="400" src="shot.png">',
    '## Screenshots\n\n| Before | After |\n|---|---|\n| ![](a.png) | ![](b.png) |',
    '## Screenshots\n\n| Before | After |\n|---|---|\n| <img src="a.png"> | <img src="b.png"> |',
    '**Screenshots**\n\n**Before**\n\n![old](a.png)',
    'Screenshots:\nBefore: ![](a.png)\nAfter: ![](b.png)',
    '## Screenshots\n\nhttps://example.com/clip.mp4',
    'No screenshots: the change is in the back end.',
    'Here is a screenshot of the empty state.',
  ],
  'release notes': [
    '## Release note\n\n```release-note\nThe cart is kept between visits.\n```',
    '## Changelog\n\nAdd a dark theme.',
    '## Changelog\n\nAdd a way to save your cart.',
    '## Changelog\n\nTodo lists can now be sorted.',
  ],
  'breaking changes': [
    '## Breaking changes\n\nN/A',
    '**Breaking change:** no',
    '| Question | Answer |\n|---|---|\n| Breaking change? | No |',
    'There should be no breaking changes.',
  ],
  'customer impact': [
    '## Customer impact\n\nList prices go up by 2%.',
    '## Customer impact\n\nState taxes are shown on the receipt.',
    '## Customer impact\n\nLater deliveries get a notice.',
    '## Customer impact\n\nThey will not notice.',
  ],
  'linked issue': ['## Linked issue\n\n[PAY-12]', 'Closes #41', 'Ticket: OPS-7'],
  security: [
    '## Security\n\nDoes not add any endpoint.',
    'No new security surface.',
    'This adds no vulnerabilities.',
    'It does not add a vulnerability.',
    'It is not a security hole.',
  ],
  risks: ['## Risks\n\n**Low**', '## Risk: low', 'Risks: none', '## Risks\n\nNone that I know of.'],
};

/** And those that do not. */
const NOT_COVERED = {
  tests: [
    '## Testing\n\nNot sure yet.',
    '## Testing\n\nNot tested. Staging is down.',
    "## Testing\n\nHaven't had a chance to run it.",
    "## Testing\n\nDidn't get around to it",
    '## Testing\n\nUntested.',
    '## Testing\n\nWill add some later.',
    "## Testing\n\nI'll do this before merging.",
    '## Testing\n\nNone, sorry.',
    '## Testing\n\nN/A',
    '## Testing\n\n...',
    '## Testing\n\n-',
    '## Testing\n\n???',
    '## Testing\n\n1.\n2.\n3.',
    '## Testing\n\n```\n```',
    '## Testing\n\nPlease describe the tests that you ran.',
    '## Testing\n\n_Explain how a reviewer can check it._',
    '## Testing\n\n### Unit\n\n### Manual',
    '## Testing\r\n\r\n<!--\r\nHow?\r\n\r\nWhere?\r\n-->\r\n\r\n## Notes\r\n\r\nSmall.\r\n',
    '## Testing: TBD',
    '**Testing:**\n\n**Reviewer:** anyone',
    'Testing\n: TBD',
    '| Check | Result |\n|---|---|\n| Tests | |\n| Lint | clean |',
    'Did you add tests? No.',
    'Not covered by tests.',
    'We should probably add tests.',
    'TODO:\n\n- tests\n- tidy up',
    '## Still to do\n\n- Write tests',
    'I ran out of time for tests.',
    'No tests because I ran out of time.',
    'There are no tests for this yet.',
    "This hasn't been tested.",
    "I haven't written the tests.",
    'Tests are coming in a follow-up.',
    'Test coverage is still to be added.',
  ],
  docs: [
    '## Docs\n\nIn a follow-up PR.',
    '## Docs\n\nComing soon',
    '## Docs\n\nStill need to write these.',
    '## Docs\n\n<your text here>',
    "The README hasn't been updated.",
    'The docs are out of date now.',
    'Forgot to update the docs.',
    'Documentation to follow.',
    "I'm leaving the docs for another PR.",
  ],
  rollback: [
    '## Rollback\n\nNo idea.',
    '## Rollback\n\nWe will figure it out if it happens.',
    '## Rollback\n\nTODO ask the platform team',
    "We don't have a rollback plan yet.",
    'I have not thought about rollback.',
  ],
  migration: ['## Migration\n\nWork in progress', 'The backfill is not written.', 'We still need a migration.'],
  monitoring: [
    '## Monitoring\n\nWaiting on the platform team.',
    '## Monitoring\n\nNothing set up yet.',
    "Alerts aren't set up yet.",
    'Monitoring will be added after launch.',
  ],
  screenshots: [
    '## Screenshots\n\nBefore:\n\nAfter:',
    '## Screenshots\n\n(paste here)',
    '## Screenshots\n\nWill upload tomorrow.',
    '## Screenshots\n\n<!-- ![](a.png) -->',
  ],
  'release notes': ['## Release note\n\n```release-note\n\n```', '## Changelog\n\nLorem ipsum dolor sit amet.'],
  'breaking changes': ["## Breaking changes\n\nDon't know.", '- [ ] Breaking change\n- [x] Bug fix'],
  'customer impact': ['## Customer impact\n\nUnknown at this point.', '## Customer impact\n\n{{ impact }}'],
  'linked issue': ['## Linked issue\n\nCloses #(issue)', 'Closes #', 'Ticket: XXX'],
  security: ['## Security\n\nPending review.', 'Security has not been considered.'],
  risks: ['## Risks\n\nNot assessed', 'Risks: tbc', "I'll write up the risks later.", 'Need to think about the risks.'],
};

/** For each kind of wording: the item, a text that covers it, and a near one that does not. */
const PAIRS = [
  [
    'a reason that comes first',
    'screenshots',
    'The page looks the same, so no screenshots.',
    'Ran out of time, so no screenshots.',
  ],
  ['a reason in the next sentence', 'tests', 'No tests. It only moves a file.', 'No tests. Docs are not needed.'],
  [
    'other work in its place',
    'tests',
    'I did not write a test, so I checked it by hand.',
    'I did not write a test, so beware.',
  ],
  ['a clause that tells which', 'tests', 'Tests that were skipped run again.', 'Tests were skipped.'],
  ['no need', 'migration', 'It needs no backfill.', 'It has no backfill whatsoever.'],
  ['a state before a noun', 'tests', '## Tests\n\nMissing records are stubbed.', '## Tests\n\nComing once it builds.'],
  ['a doubt', 'monitoring', 'We will check if the alert fires.', "I don't know if the alert fires."],
  ['not yet', 'rollback', "Rollback doesn't lose data.", "Rollback doesn't work yet."],
  ['work under way', 'risks', 'We are still accepting the risk.', 'We are still evaluating the risk.'],
  ['no occasion', 'docs', 'I had time to write docs.', "I haven't had time to write docs."],
  ['a prompt that is set apart', 'release notes', '## Changelog\n\nAdd a line', '## Changelog\n\n_Add a line_'],
  [
    "the writer's admission",
    'customer impact',
    "I haven't seen any customer impact.",
    "I haven't sized up the customer impact.",
  ],
  ["the writer's promise", 'monitoring', 'We plan to watch the dashboard.', 'We plan to build a dashboard.'],
  ['a closing verb', 'linked issue', 'This closes OPS-7 too.', 'The menu closes on a click.'],
  ['an everyday phrase', 'monitoring', 'Adds a disk alert.', 'Adds a weather alert.'],
  ['a thing on a screen', 'security', 'Tightens the security of the tab.', 'Moves the Security tab.'],
  ['a feature', 'screenshots', 'Lets guests pay, with a screenshot.', 'Lets guests share a screenshot.'],
];

const editors = new Map();

async function covers(item, synonyms, text, page = 'a.md') {
  const checklist = `checklist:: ${item}\n\n### ${item}\n\nsynonyms:: ${synonyms.join(', ')}\n`;
  if (!editors.has(checklist)) editors.set(checklist, await inMemory({ 'kg/review.md': checklist }));
  const editor = editors.get(checklist);
  await editor.open(page, text);
  const { items } = await editor.request('terraphim/checkAgainst', { uri: editor.uri(page), checklist: 'review' });
  return items[0].covered;
}

async function misjudged(cases, expected) {
  editors.clear();
  const wrong = [];
  for (const [item, texts] of Object.entries(cases))
    for (const text of texts) if ((await covers(item, SYNONYMS[item], text)) !== expected) wrong.push(text);
  return wrong;
}

describe('an item', () => {
  it('is covered by any real answer', async () => {
    expect(await misjudged(COVERED, true)).toEqual([]);
  });

  it('is not covered by a placeholder, a promise or an admission', async () => {
    expect(await misjudged(NOT_COVERED, false)).toEqual([]);
  });

  it.each(PAIRS)('is judged rightly with %s', async (_, item, covering, other) => {
    editors.clear();
    expect([await covers(item, SYNONYMS[item], covering), await covers(item, SYNONYMS[item], other)]).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    ['a.rst', ':Screenshots: $\n:Notes: Some.\n', 'In the ticket.'],
    ['a.rst', 'Plan\r\n====\r\n\r\n:Screenshots:\r\n   $\r\n:Notes: Some.\r\n', '.. image:: a.png'],
    ['a.rst', 'Screenshots\n===========\n\n$\n\nNotes\n=====\n\nSome.\n', '.. image:: a.png'],
    ['a.rst', 'Screenshots\n   $\n\nNotes\n   Some.\n', 'In the ticket.'],
    [
      'a.rst',
      '=========== ==============\nScreenshots $\nNotes       Some.\n=========== ==============\n',
      'In the ticket.',
    ],
    ['a.adoc', '== Screenshots\n\n$\n\n== Notes\n\nSome.\n', 'image::a.png[]'],
    ['a.adoc', 'Screenshots:: $\nNotes:: Some.\n', 'In the ticket.'],
    ['a.adoc', '|===\n|Screenshots\n|$\n\n|Notes\n|Some.\n|===\n', 'In the ticket.'],
    ['a.html', '<h2>Screenshots</h2>\n<p>$</p>\n<h2>Notes</h2><p>Some.</p>', '<img src="a.png">'],
    ['a.html', '<dl>\n<dt>Screenshots</dt><dd>$</dd>\n<dt>Notes</dt><dd>Some.</dd>\n</dl>', 'In the ticket.'],
    ['a.md', 'Screenshots\n: $\n\nNotes\n: Some.\n', 'In the ticket.'],
    ['a.txt', 'Screenshots: $\nNotes: Some.\n', 'In the ticket.'],
  ])('is found by structure in %s: %j', async (page, text, answer) => {
    editors.clear();
    expect(await covers('screenshots', [], text.replace('$', answer), page)).toBe(true);
    expect(await covers('screenshots', [], text.replace('$', 'TBD'), page)).toBe(false);
  });
});

it('the labelled cases have at most 2 false alarms and 8 misses', async () => {
  editors.clear();
  const lines = fs.readFileSync(new URL('labelled/checklist.jsonl', import.meta.url), 'utf8');
  const wrong = [];
  for (const line of lines.trim().split('\n')) {
    const { item, synonyms, text, addressed } = JSON.parse(line);
    if ((await covers(item, synonyms, text)) !== addressed) wrong.push(addressed);
  }
  expect(wrong.filter((addressed) => addressed).length).toBeLessThanOrEqual(2);
  expect(wrong.filter((addressed) => !addressed).length).toBeLessThanOrEqual(8);
});
