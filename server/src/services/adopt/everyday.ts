import { languageOfEntry } from '../../core/features/links/translations';
import type { Concept } from '../../core/glossary/concept';
import type { Graph } from '../../core/glossary/graph';
import { languageOf } from '../../core/language/index';
import type { Rarity } from '../../core/language/language';
import { isAcronym } from '../../core/text/fold';

/** A word as common as "transaction" is used loosely, even if the dictionary gives it one sense. */
const COMMON: Rarity = 20;
/**
 * A word that is rarer than this, such as "sidecar", is not used in its other senses, even if the dictionary has some.
 */
const FAMILIAR: Rarity = 35;

/**
 * Whether a writer who has never seen the glossary might use the name, as with "event" or "data source". Always false
 * in a language that Lens has no dictionary for.
 */
export function hasEverydayName(concept: Concept, whole: Graph): boolean {
  const language = languageOf(languageOfEntry(concept, whole));
  const words = concept.name.split(' ');
  return words.every((written) => {
    const word = language.singularOf(language.lowerCase(written));
    const rarity = isAcronym(written) ? undefined : language.wordRarity(word);
    if (rarity === undefined || rarity > FAMILIAR) return false;
    return rarity <= COMMON || (words.length === 1 && language.usage.hasOtherSenses(word));
  });
}
