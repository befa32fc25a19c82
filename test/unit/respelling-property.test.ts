/** Outside English, an automatic fix changes a word's spelling and nothing else. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MARKDOWN } from '../../server/src/core/documents/formats/markdown/index';
import { findingsIn } from '../../server/src/core/features/diagnostics/findings';
import { replaceTerms } from '../../server/src/core/features/terms/replace';
import { buildGraph } from '../../server/src/core/glossary/graph';
import { parseGraphFile } from '../../server/src/core/glossary/graph-file';
import { languageOf } from '../../server/src/core/language/index';
import { Analysis } from '../../server/src/core/match/analysis';
import { applyEdits } from '../../server/src/core/text/span';

const SEED = Number(process.env.SEED ?? 20261230);
const RUNS = Number(process.env.RUNS ?? 80);

/** The rules as `name<avoided`, what may stand before a term, and the endings that it may have. */
const LANGUAGES = {
  de: ['Warenkorb<Einkaufstasche,Kunde<Klient,E-Mail<Email,Maßstab<Massstab', 'die ,ein ,dem ,a ', 'n,en,s,es'],
  es: ['pedido<orden,número<numero,e-book<ebook', 'la ,un ,a ,del ', 's,es'],
  fr: ['usager<client,événement<évènement,e-mail<email', "le ,l',un ,a ,d’", 's'],
  it: ['utente<cliente,e-commerce<ecommerce', "il ,dell',un ,a ", 's'],
  pt: ['encomenda<remessa,e-mail<email,relatório<relatorio', 'a ,uma ,o ,do ', 's'],
  nl: ['winkelwagen<mand,e-mail<email', 'de ,het ,een ', "en,s,'s"],
  ru: ['функция<релиз,веб-сайт<вебсайт,учёт<учет', 'без ,с ,этот ', 'а,ом,ы,ами'],
  tr: ['geri ödeme<iade,e-posta<eposta,iş akışı<süreç', 'bir ,bu ', "ler,lar,yı,nın,de,'da"],
};
const QUOTES = ['„…“', '»…«', '« … »', '«…»', '“…”', '"…"', '‚…‘'];

const lettersOf = (text) =>
  text
    .normalize('NFD')
    .replace(/[\p{M}-]/gu, '')
    .toLowerCase()
    .replaceAll('ß', 'ss');

describe.each(Object.entries(LANGUAGES))('automatic fixes in %s', (code, [rules, leads, endings]) => {
  const pairs = [...rules.split(','), 'GitHub<Github'].map((rule) => rule.split('<'));
  const files = pairs.map(([name, avoided], at) => parseGraphFile(`/w/kg/c${at}.md`, `# ${name}\navoid:: ${avoided}`));
  const graph = buildGraph(files, [], languageOf(code));
  const context = { root: '/w', linkFormat: 'markdown', severities: {}, graphFolders: [], fileExists: () => true };

  const phrase = fc
    .record({
      lead: fc.constantFrom('', ...leads.split(',')),
      term: fc.constantFrom(...pairs.map(([, avoided]) => avoided)),
      ending: fc.constantFrom('', '', ...endings.split(',')),
      hasCapital: fc.boolean(),
      frame: fc.oneof(fc.constantFrom('…', '…', '**…**', '(…)'), fc.constantFrom(...QUOTES)),
      gap: fc.constantFrom(' ', ', ', '. ', '\n', '\r\n\r\nx '),
    })
    .map(({ lead, term, ending, hasCapital, frame, gap }) => {
      const word = hasCapital ? term[0].toLocaleUpperCase(code) + term.slice(1) : term;
      return { text: frame.replace('…', lead + word + ending), isQuoted: QUOTES.includes(frame), gap };
    });

  it('keep every letter, ending and quotation', () => {
    let changed = 0;
    const property = fc.property(fc.array(phrase, { minLength: 1, maxLength: 5 }), (phrases) => {
      const text = `x ${phrases.map(({ text, gap }) => text + gap).join('')}`;
      const analysis = new Analysis({ text, path: '/w/a.md', format: MARKDOWN }, graph, context);
      const sure = findingsIn(analysis).flatMap((finding) => finding.fixes().find((fix) => fix.sure)?.edits ?? []);
      for (const result of [applyEdits(text, sure), replaceTerms(analysis, 'plain').result]) {
        expect(lettersOf(result)).toBe(lettersOf(text));
        for (const { text } of phrases.filter(({ isQuoted }) => isQuoted)) expect(result).toContain(text);
      }
      changed += sure.length;
    });
    fc.assert(property, { seed: SEED, numRuns: RUNS });
    expect(changed).toBeGreaterThan(RUNS / 20);
  });
});
