import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ConceptName } from '../../src/graph/messages';
import { post } from './host';

const MOST_OPTIONS = 10;

interface FindBoxProps {
  /** The names of all concepts, not only those that are drawn. Undefined until they have been fetched. */
  names: ConceptName[] | undefined;
  onFind: (id: string) => void;
}

export function FindBox({ names, onFind }: FindBoxProps): JSX.Element {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState(0);
  const wanted = text.trim().toLowerCase();
  const options = wanted && names ? matching(names, wanted) : [];
  const type = (value: string): void => {
    setText(value);
    setChosen(0);
  };
  const accept = ({ id }: ConceptName): void => {
    type('');
    onFind(id);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    if (step !== undefined && options.length > 0) setChosen((chosen + step) % options.length);
    else if (event.key === 'Enter' && options[chosen]) accept(options[chosen]);
    else if (event.key === 'Escape') type('');
    else return;
    event.preventDefault();
  };

  return (
    <div class="find">
      <input
        type="text"
        role="combobox"
        aria-label="Find a concept"
        aria-autocomplete="list"
        aria-controls="found"
        aria-expanded={options.length > 0}
        aria-activedescendant={options[chosen] && `found-${chosen}`}
        placeholder="Find a concept"
        spellcheck={false}
        value={text}
        onFocus={() => post({ type: 'listNames' })}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div id="found" class="found" role="listbox" aria-label="Concepts" hidden={options.length === 0}>
        {options.map((option, at) => (
          <div
            key={option.id}
            id={`found-${at}`}
            class="clipped"
            role="option"
            aria-selected={at === chosen}
            // Keep the focus in the box. Losing it would close the list before the click arrives.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => accept(option)}
          >
            {option.name}
            {option.term && ` (${option.term})`}
          </div>
        ))}
      </div>
      {wanted && names && options.length === 0 && (
        <div class="found" role="status">
          <div class="dim">No concept has that name or term</div>
        </div>
      )}
    </div>
  );
}

/**
 * The concepts whose name contains the text, earliest match and then shortest name first, and then those with a term
 * that contains it.
 */
function matching(names: ConceptName[], wanted: string): (ConceptName & { term?: string })[] {
  const named = names
    .map((concept) => ({ concept, at: concept.name.toLowerCase().indexOf(wanted) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at || a.concept.name.length - b.concept.name.length)
    .slice(0, MOST_OPTIONS)
    .map(({ concept }) => concept);
  const byTerm = names.flatMap((concept) => {
    const term = concept.terms.find((text) => text.toLowerCase().includes(wanted));
    return term && !named.includes(concept) ? [{ ...concept, term }] : [];
  });
  return [...named, ...byTerm].slice(0, MOST_OPTIONS);
}
