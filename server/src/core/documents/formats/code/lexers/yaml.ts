import { addScript, type Lexed } from './lexer';
import { lezerLexer } from './lezer';
import { guessingLexer } from './marks';

const YAML = lezerLexer('yaml', { strings: ['QuotedLiteral', 'BlockLiteralContent'] });
const SCRIPT = guessingLexer({ line: ['#'], block: [] });

/**
 * Lexes YAML, taking each block scalar for a shell script, as in a CI job. The text is always parsed whole, since this
 * grammar gives a different tree when it reuses an earlier one.
 */
export function lexYaml(text: string): Lexed {
  const { lexemes, doubts } = YAML(text);
  const lexed: Lexed = { lexemes: [], doubts: [] };
  for (const lexeme of lexemes) {
    if (lexeme.isComment || /["']/.test(text[lexeme.start]!)) lexed.lexemes.push(lexeme);
    else addScript(text, lexeme, SCRIPT, lexed);
  }
  return { ...lexed, doubts: lexed.doubts.concat(doubts) };
}
