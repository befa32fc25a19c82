/** Seeded random AsciiDoc. `¤` stands for a word that the test fills in. */

const PHRASES = [
  ...['the ¤', 'the ¤', 'the ¤', 'the ¤ is late,', 'take the ¤ along.', '(the ¤)', "the ¤'s door", 'the ¤--late'],
  ...['*the ¤*', '*¤*', '_the ¤_', '_¤_', '**¤**', '__the ¤__', '#the ¤#', '[.big]#the ¤#', '*_¤_*', '^¤^', '~¤~'],
  ...['`the ¤`', '``the ¤``', '`+the ¤+`', '"`the ¤`"', "'`the ¤`'", '"the ¤"', '[the ¤]', '[x] the ¤', 'the ¤**s**'],
  ...['+the ¤+', '++the ¤++', '+++<i title="the ¤"></i>+++', 'pass:[<!-- the ¤ -->]', 'stem:[the ¤]', '\\*the ¤*'],
  ...['https://x.test/¤', 'https://x.test/[the ¤]', 'link:a.html[the ¤,role=big]', 'https://x.test/a[the ¤^]'],
  ...['<<top,the ¤>>', 'xref:top[the ¤]', 'image:¤.png[]', 'icon:¤[]', 'footnote:[The ¤ is late.]', '{site}/¤[a]'],
  ...['kbd:[¤]', 'btn:[the ¤]', 'menu:File[the ¤]', '"File > the ¤"', '((the ¤))', '(((the ¤)))', 'indexterm:[the ¤]'],
  ...['{product} and the ¤', 'the{nbsp}¤', '{site}[the ¤]', 'a -- b', 'a...', '(C)', '&amp;', 'x < y', 'a -> b'],
  // Halves of markup, which a new link could complete.
  ...[
    'a_',
    'snake_case',
    '2 * 3',
    'C++',
    'C#',
    '#1',
    'x]',
    'a <<b',
    'image:tag',
    'key:',
    '*',
    '_a',
    'a^',
    '~/a',
    '((a',
  ],
];

const TEXT = [
  '§',
  '§\n§',
  '§ +\n§',
  '§\n  §',
  '§\n// the ¤\n§',
  '§\nifndef::never[]\n§\nendif::[]',
  'ifndef::never[Take the ¤.]',
  'NOTE: §',
  '[TIP]\n§',
  '.Take the ¤\n§',
  '[.lead]\n§',
  '[normal]\n  §',
  '[quote,Ann]\n§',
  '> §\n> §',
  '[verse]\n§\n  §',
  '[a] and the ¤',
  '[discrete]\n== Take the ¤',
  'image::¤.png[The ¤,40]',
];

const CODE = [
  '  the ¤\nthe ¤',
  '\tthe ¤',
  '[source]\nthe ¤\n[the ¤]\nthe ¤',
  '[literal]\nthe ¤',
  '----\nthe ¤\n\n....\nthe ¤\n----',
  '.Take the ¤\n[source,sh]\n------\nthe ¤ <1>\n----\n------\n<1> §',
  '....\n\nthe ¤\n....',
  '```js\nthe ¤\n\nthe ¤\n```',
  '[source]\n--\nthe ¤\n--',
  '++++\n<!--\n\nthe ¤ -->\n++++',
  '[stem]\n++++\nthe ¤\n++++',
  '////\nthe ¤\n\nthe ¤\n////',
  '[comment]\nthe ¤',
  '// the ¤',
  ':key: the ¤ \\\n  the ¤',
  "'''",
];

const LISTS = [
  '* §\n* §',
  '* §\n\n* §\n** §\n   §',
  '. §\n+\n¶\n. §',
  '. §\n+\n¶\n\n. §\n\n¶',
  '- [x] §\n- [ ] §',
  '* §\n\n  the ¤\n\n* §',
  '* §\n¶',
  'The ¤:: §\nOne::\n  §',
  'One::\n\n  §\n\nTwo::\nThree::\n* §\n+\n¶',
  '[horizontal]\nOne;; §\n+\n¶\n\nTwo;; §',
];

const TABLES = [
  '|===\n|§ |§\n\n|§\n|§\n\n§\n|===',
  '[cols="1,1m,1l"]\n|===\n|§ |the ¤ |the ¤\n\n|§ |the ¤ |the ¤\n// the ¤\n|§\nd|§\n|the ¤\n|===',
  '[cols="2*,m",options="header"]\n|===\n|§ |§ |the ¤\n2+|§ |the ¤\n.2+|§ |§ |the ¤\n|the ¤ |the ¤\n|===',
  '[cols="1,a"]\n|===\n|§\n|§\n\n¶\n\n|§ |§\n|===',
  '|===\nl|the ¤ m|the ¤ e|§ ^.>s|§\n|a \\| the ¤ |b |c a|\n  the ¤\n|===',
  '[cols=2]\n|===\n|§\na|\n!===\n!§ !§\n!===\n|===',
  ',===\nthe ¤,"a, the ¤"\n"the ¤\nthe ¤",the ¤\n,===',
  '[format=csv,cols="1,m"]\n|===\nthe ¤,the ¤\n|===',
  ':===\nthe ¤:the ¤\n:===',
  '[separator=;]\n|===\n;the ¤ ;a | the ¤\n|===',
];

const CONTAINERS = ['====', '****', '____', '--', '[NOTE]\n====='].map(
  (top) => `${top}\n¶\n\n¶\n${top.split('\n').at(-1)}`,
);
const SECTIONS = ['== Take the ¤', '## Take the ¤', '[#s¤]\n== Take the ¤ =='];
const HEADER = '= The ¤\nAnn Lee\n:experimental:\n:product: Depot\n:site: https://x.test\n\n[#top]\nTop.';

export function randomPages(seed, count) {
  let state = seed;
  const below = (limit) => ((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8) % limit;
  const pick = (list) => list[below(list.length)];
  const sentence = () => ['Take', ...Array.from({ length: 1 + below(4) }, () => pick(PHRASES))].join(' ');
  // A block cannot hold another with the same delimiter.
  const block = (open) => {
    const isFree = (shape) =>
      !open.includes(shape) && !(TABLES.includes(shape) && open.some((o) => TABLES.includes(o)));
    const kinds = open.length > 1 ? [TEXT, CODE] : [TEXT, TEXT, CODE, LISTS, TABLES, CONTAINERS];
    const shape = pick(pick(kinds).filter(isFree)) ?? '§';
    return shape.replace(/[§¶]/g, (slot) => (slot === '§' ? sentence() : block([...open, shape])));
  };
  const part = () => (below(8) === 0 ? pick(SECTIONS) : block([]));
  return Array.from({ length: count }, () => `${[HEADER, ...Array.from({ length: 5 }, part)].join('\n\n')}\n`);
}
