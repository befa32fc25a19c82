import { expect, test } from 'vitest';
import { terminal } from '../support/cli';
import { listing } from '../support/contexts';

const RULES = Object.fromEntries(
  Object.entries({
    ユーザー: 'ユーザ',
    請求書: 'インボイス',
    登録: 'エントリー',
    Invoice: '勘定書',
    GitHub: 'Github',
    청구서: '인보이스',
    계정: '어카운트',
    账户: '户头',
    入口: '登陆',
    faktura: 'rachunek',
  }).map(([name, avoided], index) => [`kg/c${index}.md`, `# ${name}\n\navoid:: ${avoided}\n`]),
);

/** Each line is a page, and gives the text after `--fix` if that differs. */
async function expectFixed(files, lines, save = (text) => text) {
  const pages = lines.map(([text], index) => [`docs/p${index}.md`, save(`${text}\n`)]);
  const shell = terminal({ ...files, ...Object.fromEntries(pages) });
  await shell.run(['check', 'docs', '--fix']);
  expect(pages.map(([name]) => shell.read(name).normalize().trim())).toEqual(lines.map((line) => line.at(-1)));
  return shell;
}

const FIXES = [
  ['ユーザを招く。', 'ユーザーを招く。'],
  ['ユーザ名を入れる。', 'ユーザー名を入れる。'],
  ['今日のインボイスを送る。', '今日の請求書を送る。'],
  ['この**インボイス**を送る。', 'この**請求書**を送る。'],
  ['コードはGithubにある。', 'コードはGitHubにある。'],
  ['ユーザビリティを測る。'],
  ['インボイス制度が始まる。'],
  ['大会にエントリーする。'],
  ['大会にエントリーできる。'],
  ['「ユーザ」とは書かない。'],
  ['『インボイスの書き方』を読む。'],
  ['インボイスという語は使わない。'],
  ['今日の勘定書を送る。'],
  ['인보이스를 보냈다.', '청구서를 보냈다.'],
  ['어카운트에서 나간다.', '계정에서 나간다.'],
  ['코드는 Github에 있다.', '코드는 GitHub에 있다.'],
  ['어카운트를 만든다.'],
  ['어카운트(account)를 만든다.'],
  ['인보이스 번호를 적는다.'],
  ["'인보이스'를 쓰지 않는다."],
  ['你的户头已经关闭。', '你的账户已经关闭。'],
  ['不要写“户头”。'],
  ['请填写户头名称。'],
  ['你可以登陆。'],
  ['To jest rachunek dla nas, że się nie da.'],
  ['Kod jest na Github, że się nie da.', 'Kod jest na GitHub, że się nie da.'],
  ['Nie pisz „Github”, że się nie da.'],
];

test.each([
  ['clean', (text) => text],
  ['saved in NFD with a BOM and CRLF', (text) => `\uFEFF${text.normalize('NFD').replace('\n', '\r\n')}`],
])('--fix changes only what the sentence shows to be safe, in a file that is %s', async (_, save) => {
  const shell = await expectFixed(RULES, FIXES, save);
  const { stdout } = await shell.run(['check', 'docs']);
  const quiet = FIXES.filter((line, index) => line.length === 1 && !stdout.includes(`p${index}.md`));
  expect(quiet).toEqual([['ユーザビリティを測る。']]);
});

test('a word list’s fix never damages a longer word, a quotation or a particle', async () => {
  const rules = { サーバー: 'サーバ', '서비스 메시': '서비스메시', 계정: '어카운트' };
  const prh = Object.entries(rules).map(
    ([expected, pattern]) => `  - { expected: ${expected}, pattern: ${pattern} }\n`,
  );
  await expectFixed({ ...listing('prh.yml'), 'prh.yml': `rules:\n${prh.join('')}` }, [
    ['サーバを止める。', 'サーバーを止める。'],
    ['서비스메시를 쓴다.', '서비스 메시를 쓴다.'],
    ['サーバントを呼ぶ。'],
    ['**サーバ**ントを呼ぶ。'],
    ['オブ\nサーバを呼ぶ。'],
    ['「サーバ」とは書かない。'],
    ['서비스메시지를 읽는다.'],
    ['어카운트를 만든다.'],
  ]);
});

test('replace makes a Korean particle agree', async () => {
  const { stdout } = await terminal(RULES).run(['replace', '어카운트를 만들고 인보이스는 보낸다.']);
  expect(stdout.trim()).toBe('계정을 만들고 청구서는 보낸다.');
});

test.each(['請求書を送る。', '「インボイス」とは書かない。', 'To jest rachunek, który się nie zgadza.'])(
  'replace leaves %s to a person, who can tell whether the sentence takes the name',
  async (text) => {
    const { run } = terminal({
      'kg/invoice.md': '# Invoice\n\nsynonyms:: 請求書\n',
      'kg/bill.md': '# 勘定書\n\navoid:: インボイス\n',
      'kg/faktura.md': '# Faktura\n\navoid:: rachunek\n',
    });
    expect((await run(['replace', text])).stdout.trim()).toBe(text);
  },
);
