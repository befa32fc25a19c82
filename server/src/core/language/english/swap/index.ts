/** Applies a rule to write one term for another to English sentences. */
import type { ListCapitals, Place, Swap } from '../../language';
import { Sentence } from '../sentence';
import { sharesOf } from '../word-class';
import { HYPHEN_PREFIXES, HYPHEN_SUFFIXES } from '../words/usage';
import { inCaseOf } from './capitals';
import { isEverSure } from './evidence/index';
import { nameInSentence } from './listed-name';
import { isMeant } from './meant';
import { nameAs, replacementIn } from './replacement';
import { ruleOf } from './rule';
import { useIn } from './use';

export function englishSwap(term: string, listedName: string, capitals?: ListCapitals): Swap {
  const name = nameInSentence(listedName, term, capitals);
  const rule = ruleOf(term, name.text);
  return {
    forms: [...new Set(rule.forms.map(([form]) => form))].filter((form) => form !== term),
    isEverSure: name.sure && isEverSure(rule),
    isRespelling: rule.change !== 'word',
    isMeantAt(place: Place) {
      const sentence = Sentence.around(place);
      const use = useIn(sentence, rule);
      // A team that writes "internet" and "setup" still opens a sentence with "Internet", and will "set up".
      if (rule.change !== 'word' && inCaseOf(sentence, nameAs(sentence, rule, use), rule).text === sentence.written)
        return false;
      return isMeant(sentence, rule, use);
    },
    takesAffix(affix, side) {
      const word = affix.toLowerCase();
      if (side === 'before') return HYPHEN_PREFIXES.has(word);
      return (
        HYPHEN_SUFFIXES.has(word) || word.endsWith('ed') || (!word.endsWith('ing') && sharesOf(word).participle > 0.5)
      );
    },
    replacementAt(place: Place) {
      const sentence = Sentence.around(place);
      const found = replacementIn(sentence, rule, useIn(sentence, rule));
      return found && !name.sure ? { ...found, sure: false } : found;
    },
  };
}
