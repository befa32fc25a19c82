import { pathFrom } from '../../core/text/paths';
import type { View } from '../../project/view';
import type { KeptDocuments } from '../kept-documents';
import { sampledConcepts, type ConceptSuggestion, type Occurrence } from '../suggest-concepts';
import { MOST_PLACES, MOST_UNDEFINED, type Place, type UndefinedRow } from './rows';
import type { Section } from './section';

/** A term is in wide use with 3 uses in 3 files, 5 in 2, or 7 in one. */
const WIDE_USE = 9;
const WEIGHT_OF_A_FILE = 2;

/**
 * The terms that Suggest Concepts would list, in its order. They are found in a sample first, so that the one pass over
 * all files can count them.
 */
export async function undefinedSection(
  view: View,
  documents: KeptDocuments,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Section<UndefinedRow>> {
  const wanted = { limit: MOST_UNDEFINED, occurrences: MOST_PLACES, onProgress };
  const { read, suggestions } = await sampledConcepts(view, wanted, documents, signal);
  return {
    read,
    rows: () =>
      Promise.resolve(
        suggestions()
          .filter(({ inAll }) => inAll.count + WEIGHT_OF_A_FILE * inAll.files >= WIDE_USE)
          .map((suggestion) => rowOf(suggestion, view.root)),
      ),
  };
}

function rowOf(
  { name, aliases, inAll, inProse, occurrences, definition }: ConceptSuggestion,
  root: string,
): UndefinedRow {
  const placeOf = (occurrence: Occurrence): Place => ({ ...occurrence, path: pathFrom(root, occurrence.path) });
  return {
    text: name,
    ...inAll,
    inIdentifiers: inAll.count - inProse.count,
    aliases,
    definition: definition && { text: definition.text, place: placeOf(definition.place) },
    places: occurrences.map(placeOf),
  };
}
