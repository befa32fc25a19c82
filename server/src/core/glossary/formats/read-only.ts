import { slug } from 'github-slugger';
import { stemOf } from '../../text/paths';
import { newConcept, type Concept, type ConceptSource } from '../concept';
import { readTitle } from '../title';

/** The concept of one entry in a file that holds many, and that Lens does not write. `title` is without its markup. */
export function conceptOfEntry(title: string, source: ConceptSource): Concept {
  const { name, aliases } = readTitle(title.normalize());
  const concept = newConcept(`${stemOf(source.path).toLowerCase()}#${slug(name) || name}`, name, [source]);
  concept.trueSynonyms.push(...aliases);
  return concept;
}
