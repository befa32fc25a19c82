/** The entities that prose uses. HTML's whole table would be a third of the hook's bundle. */
const NAMED = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    shy: '',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    laquo: '«',
    raquo: '»',
    copy: '©',
    reg: '®',
    trade: '™',
    times: '×',
    rarr: '→',
  }),
);

export function decodeEntities(text: string): string {
  return text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w+));/gi, (written, code?: string, name?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (NAMED.get(name!) ?? written),
  );
}
