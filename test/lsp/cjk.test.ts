import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { textAt } from '../support/editor';
import { inMemory } from '../support/memory-server';

/** Each entry is a name, or a name and the terms to avoid for it. */
const glossary = (...entries) =>
  Object.fromEntries(
    entries.map((entry, index) => {
      const [name, ...avoided] = [entry].flat();
      return [`kg/c${index}.md`, `# ${name}\n\n${avoided.length > 0 ? `avoid:: ${avoided.join(', ')}\n` : ''}`];
    }),
  );

/** The text with `<…>` around what would be linked, and `{…}` around what only answers a hover. */
async function marked(editor, text) {
  const { params } = await editor.at(text);
  const ranges = new Map();
  for (let character = 0; character < text.length; character++) {
    const hover = await editor.request('textDocument/hover', { ...params, position: { line: 0, character } });
    if (hover) ranges.set(hover.range.start.character, hover.range);
  }
  const linked = await editor.linkAll(text);
  return [...ranges].reduceRight((result, [start, range]) => {
    const words = textAt(text, range);
    const shown = linked.includes(`[${words}](`) ? `<${words}>` : `{${words}}`;
    return result.slice(0, start) + shown + result.slice(range.end.character);
  }, text);
}

const MATCHES = {
  Japanese: {
    terms: [
      'ユーザ',
      'ログ',
      '京都',
      'コンテナ',
      'クラスター',
      'サービス',
      'サービスメッシュ',
      'APIゲートウェイ',
      'Pod',
      '表',
      '作用',
      'ポート',
      'ゲート',
    ],
    texts: [
      'ユーザビリティを測る。',
      'プログラムとブログとログインとインポート。',
      '東京都に住む。',
      '<京都>の<ログ>を見る。',
      '結果を表す。',
      '{コンテナ}技術と{サービス}プロバイダー。',
      '各<コンテナ>内で動く。',
      '全体に{作用}する。',
      '<コンテナー>と<クラスタ>を使う。',
      '<サービス・メッシュ>を使う。',
      '<API ゲートウェイ>と<Pods>を使う。',
      '<ＡＰＩゲートウェイ>と<ｹﾞｰﾄ>とﾌﾞﾛｸﾞ。',
      '<Pod>(ポッド)を作る。',
      '{ログ}.txtを開く。',
      '<ログ>(記録)とブログ。'.normalize('NFD'),
      'The word ブログ is not the same as <ログ>, and that is all you have to know.',
    ],
  },
  Chinese: {
    terms: ['服务', '集群', '容器', '容器编排', 'API 网关', '节点', 'Pod'],
    texts: [
      '<集群>中的<节点>运行<Pod>。',
      '我们收集群组的意见。',
      '这台{服务}器很快。',
      '使用<容器编排>和<API网关>。',
      '電腦上的<容器>與<Pods>。',
    ],
  },
  Korean: {
    terms: ['컨테이너', '서비스', '서비스 메시', '로그', '전문', 'API', 'Pod', '마이크로서비스', '한글', '컨테이너화'],
    texts: [
      '<컨테이너>를 <API>로 만들고 <Pod>는 지운다.',
      '<컨테이너>들에서는 <로그>만으로도 된다.',
      '이것은 <컨테이너>입니다.',
      '<컨테이너화>된 앱이다.',
      '프로그램과 블로그에 로그인한다.',
      '전문가에게 묻는다.',
      '<서비스메시>와 <마이크로 서비스>를 쓴다.',
      '<서비스> 메시지를 읽는다.',
      '{서비스}별로 나눈다.',
      '<서비스>(service)를 쓴다.',
      '한 글을 읽는다.',
      '<컨테이너>를 블로그에 쓴다.'.normalize('NFD'),
      'You can say 블로그 or <로그>를 in this case, and that is all you have to know.',
    ],
  },
  'another language': {
    terms: ['API', 'pod', 'faktura', 'חשבונית', 'चालान', 'рахунок', 'ใบแจ้งหนี้'],
    texts: [
      'To jest <faktura> dla <APIs> oraz <pods>, że się nie da.',
      'Det är en <faktura> för <APIs> och inte mer.',
      'זו <חשבונית> עבור <APIs> שלנו.',
      'यह <चालान> हमारे <pods> के लिए है।',
      'Це <рахунок> для <pods>, що є від нас.',
      'ส่ง<ใบแจ้งหนี้>วันนี้',
    ],
  },
};

describe.each(Object.entries(MATCHES))('terms in %s', (_, { terms, texts }) => {
  it.each(texts)('%s', async (expected) => {
    expect(await marked(await inMemory(glossary(...terms)), expected.replace(/[<>{}]/g, ''))).toBe(expected);
  });
});

it('a term is found across a wrapped line, and a second run links nothing more', async () => {
  const editor = await inMemory(glossary('サービスメッシュ', 'Pod', 'ログ'));
  const linked = await editor.linkAll('サービス\r\nメッシュのログPodを見る。');
  expect(linked).toBe('[サービス\r\nメッシュ](../kg/c0.md)のログ[Pod](../kg/c1.md)を見る。');
  expect(await editor.linkAll(linked)).toBe(linked);
});

describe('quick fixes', () => {
  const RULES = glossary(
    ['청구서', '인보이스'],
    ['계정', '어카운트'],
    ['파일', '화일', '문건'],
    ['URL', '링크주소'],
    ['ユーザー', 'ユーザ'],
    ['顧客番号', '得意先'],
    ['請求書', 'インボイス', 'bill'],
    ['faktura', 'invoice'],
  );
  const fixes = async (text) =>
    Object.entries(await (await inMemory(RULES)).actions(text)).flatMap(([title, after]) =>
      title.startsWith('Replace') ? after : [],
    );

  it.each([
    ['$0인보이스를 보냈다.', '청구서를 보냈다.'],
    ['$0어카운트를 만든다.', '계정을 만든다.'],
    ['**$0어카운트**가 없다.', '**계정**이 없다.'],
    ['$0어카운트(account)는 없다.', '계정(account)은 없다.'],
    ['$0어카운트[^1]를 본다.', '계정[^1]을 본다.'],
    ['$0어카운트였다.', '계정이었다.'],
    ['$0문건으로 남긴다.', '파일로 남긴다.'],
    ['$0링크주소를 연다.', 'URL을 연다.'],
    ['$0어카운트를(을) 만든다.', '계정를(을) 만든다.'],
    [
      'We ask that you write $0어카운트를 on the form, and that is all.',
      'We ask that you write 계정을 on the form, and that is all.',
    ],
    ['$0ユーザ名を入れる。', 'ユーザー名を入れる。'],
    ['$0得意先番号を入れる。', '顧客番号を入れる。'],
    ['二つの $0bills を送る。', '二つの 請求書 を送る。'],
    ['To są $0invoices, że się nie da.', 'To są faktura, że się nie da.'],
  ])('%s', async (text, expected) => {
    expect(await fixes(text)).toEqual([expected]);
  });

  it.each(['ユーザビリティを測る。', 'ユーザーを招く。', '請求書（インボイス）を送る。'])(
    '%s has no warning',
    async (text) => {
      expect(await (await inMemory(RULES)).diagnostics(text, 'avoided-term')).toEqual([]);
    },
  );

  it('make any Korean particle agree', async () => {
    // After a vowel, after ㄹ, and after another consonant.
    const PARTICLES = [
      '를 을 을',
      '는 은 은',
      '가 이 이',
      '와 과 과',
      '와의 과의 과의',
      '로 로 으로',
      '로부터 로부터 으로부터',
      '로서는 로서는 으로서는',
      '나 이나 이나',
      '라는 이라는 이라는',
      '였다 이었다 이었다',
      '예요 이에요 이에요',
      '에서는 에서는 에서는',
      '들을 들을 들을',
      '만이 만이 만이',
      '입니다 입니다 입니다',
    ];
    const kindOf = (word) =>
      ({ ᆯ: 1 })[word.normalize('NFD').at(-1)] ?? (word.at(-1).normalize('NFD').length === 2 ? 0 : 2);
    const syllable = fc
      .tuple(fc.nat(398), fc.constantFrom(0, 0, 8, 8, 1, 4, 16, 21))
      .map(([open, final]) => String.fromCharCode(0xac00 + 28 * open + final));
    const pairs = fc.sample(fc.tuple(syllable, syllable, syllable, fc.constantFrom(...PARTICLES)), {
      seed: 20261230,
      numRuns: 150,
    });
    const rules = pairs.map(([first, one, other]) => [`새${first}${one}`, `옛${first}${other}`]);
    const editor = await inMemory(glossary(...rules));
    let changed = 0;
    for (const [index, [name, term]] of rules.entries()) {
      const [was, is] = [term, name].map((word) => pairs[index][3].split(' ')[kindOf(word)]);
      expect((await editor.actions(`그 $0${term}${was} 본다.`))[`Replace with “${name}”`]).toBe(
        `그 ${name}${is} 본다.`,
      );
      changed += Number(was !== is);
    }
    expect(changed).toBeGreaterThan(30);
  });
});

describe('completion', () => {
  const TERMS = glossary(
    'コンテナ',
    'サービスメッシュ',
    'APIゲートウェイ',
    'ログレコード',
    '請求書',
    '容器编排',
    '群组管理',
    '컨테이너',
    '서비스 메시',
    '관리자',
    'Kubernetes',
  );

  it.each([
    ['これはコンテ$0', 'これはコンテナ'],
    ['これはサービス$0を使う', 'これはサービスメッシュを使う'],
    ['これはAPI ゲー$0', 'これはAPIゲートウェイ'],
    ['これはKuber$0', 'これはKubernetes'],
    ['我们使用容器$0', '我们使用容器编排'],
    ['새 컨테$0', '새 컨테이너'],
    ['새 컨텡$0', '새 컨테이너'],
    ['새 컨테인$0', '새 컨테이너'],
    ['새 컨ㅌ$0', '새 컨테이너'],
    ['새 서비스메$0', '새 서비스 메시'],
    ['새 Kuber$0를 쓴다', '새 Kubernetes를 쓴다'],
  ])('%s', async (text, expected) => {
    expect(await (await inMemory(TERMS)).complete(text)).toEqual([expected]);
  });

  it.each([
    '私のブログ$0',
    'これはパソコン$0',
    '本日の請求$0書を送る',
    'これはコンテナ$0',
    '这个集群组$0',
    '새 컨테이너를$0',
    '새 컨테$0이너',
    '재고관리$0',
    '새 컨$0',
  ])('is quiet at %s', async (text) => {
    expect(await (await inMemory(TERMS)).complete(text)).toEqual([]);
  });
});
