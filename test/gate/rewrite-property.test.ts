import fc from 'fast-check';
import { parse } from 'unbash';
import { expect, it } from 'vitest';
import { parseShell } from '../../server/src/core/shell/parse';
import { rewriteCommand } from '../../server/src/core/shell/rewrite';
import { caseCount } from '../support/case-count';
import { rewriteRule as rule } from './support';

const RULES = [
  rule('bun add', ['npm install', 'npm i'], { bare: ['bun', 'install'] }),
  rule('bunx', ['npx']),
  rule('uv run pytest', ['pytest']),
  rule('uvx', ['pipx run']),
];

// Each piece of shell is made together with what it should become, so the answer owes nothing to our parser.
const same = (text) => ({ before: text, after: text });
const around = (wrap, ...pieces) => ({
  before: wrap(...pieces.map(({ before }) => before)),
  after: wrap(...pieces.map(({ after }) => after)),
});

const gap = fc.constantFrom(' ', '  ', '\t', ' \\\n  ');
const operand = fc.constantFrom(
  'react',
  '@scope/a@1.2',
  'npx',
  '"npm install x"',
  "'npm i; npx y'",
  'é🚚',
  'a\\ b',
  './x',
);
const operands = fc.array(fc.tuple(gap, operand), { minLength: 1, maxLength: 3 }).map((all) => all.flat().join(''));
const prefix = fc.constantFrom('', '', 'CI=1 ', 'A="npx a" ', 'sudo -u npx ', 'env X=1 ', 'timeout 5 ', 'nice -n 3 ');
const suffix = fc.constantFrom('', '', ' 2>&1', ' > npx', ' <<< "npm i x"');

const command = fc
  .tuple(prefix, gap, operands, suffix)
  .chain(([start, space, rest, end]) =>
    fc
      .constantFrom(
        [`npm${space}install${rest}`, `bun${space}add${rest}`],
        [`npm${space}i -D${rest}`, `bun${space}add -D${rest}`],
        [`npm${space}install`, `bun${space}install`],
        [`npx${rest}`, `bunx${rest}`],
        [`pytest${rest}`, `uv run pytest${rest}`],
        [`pipx run${rest}`, `uvx${rest}`],
        [`npm install --force${rest}`],
        [`npm${space}ls${rest}`],
        [`echo npm install${rest}`],
      )
      .map(([before, after = before]) => ({ before: start + before + end, after: start + after + end })),
  );

const { script } = fc.letrec((tie) => ({
  script: fc.oneof({ maxDepth: 4, depthSize: 'large' }, command, tie('joined'), tie('nested'), tie('quoted')),
  joined: fc
    .tuple(tie('script'), fc.constantFrom(' && ', '||', '; ', ' | ', '\n', ' & ', ' # npx z\n'), tie('script'))
    .map(([left, operator, right]) => around((a, b) => a + operator + b, left, right)),
  nested: fc
    .tuple(
      fc.constantFrom(
        (inner) => `( ${inner} )`,
        (inner) => `{ ${inner}; }`,
        (inner) => `echo "a $( ${inner} ) npx b"`,
        (inner) => `diff <( ${inner} ) x`,
        (inner) => `if ${inner}; then :; fi`,
        (inner) => `for npx in npm install; do ${inner}; done`,
        (inner) => `case npx in npx) ${inner};; esac`,
        (inner) => `{ cat <<EOF\nnpm install x\nEOF\n${inner}; }`,
      ),
      tie('script'),
    )
    .map(([wrap, inner]) => around(wrap, inner)),
  quoted: tie('script')
    .filter(({ before }) => !before.includes("'"))
    .chain((inner) =>
      fc.constantFrom(
        around((text) => `sh -c '${text}'`, inner),
        same(`echo '${inner.before}'`),
      ),
    ),
}));

const RUNS = Number(process.env.RUNS ?? caseCount({ sample: 300, inCi: 1500 }));
const OPTIONS = { seed: Number(process.env.SEED ?? 1), numRuns: RUNS };

it('changes the command words and nothing else, still parses, and has nothing left to change', () => {
  fc.assert(
    fc.property(script, ({ before, after }) => {
      const { command: rewritten } = rewriteCommand(before, RULES);
      expect(rewritten).toBe(after);
      expect(parse(rewritten).errors ?? []).toEqual([]);
      expect(rewriteCommand(rewritten, RULES).command).toBe(rewritten);
    }),
    OPTIONS,
  );
});

it('leaves a line that is cut anywhere alone, unless it still parses', () => {
  fc.assert(
    fc.property(script, fc.nat(), ({ before }, at) => {
      const cut = before.slice(0, at % before.length);
      const { command: rewritten } = rewriteCommand(cut, RULES);
      if (parseShell(cut).parses) expect(parseShell(rewritten).parses).toBe(true);
      else expect(rewritten).toBe(cut);
    }),
    OPTIONS,
  );
});
