import { Fragment, type JSX } from 'preact';
import type { ShownResult } from '../../src/search/messages';
import { post } from './host';
import { moveInToolbar } from './keyboard';

/** The other languages that a page was found in. They take one line, and wrap only while they have the focus. */
export function Translations({ result, tabIndex }: { result: ShownResult; tabIndex: number }): JSX.Element | null {
  const { key, translations = [] } = result;
  if (translations.length === 0) return null;
  return (
    <div class="translations dim" role="toolbar" aria-label="Translations" onKeyDown={moveInToolbar}>
      Also in
      {translations.map(({ language, uri }, at) => (
        <Fragment key={uri}>
          {' '}
          <button
            title={`Open the translation: ${language}`}
            tabIndex={at === 0 ? tabIndex : -1}
            onClick={(event) => {
              event.stopPropagation();
              post({ type: 'openTranslation', key, translation: at });
            }}
          >
            {language}
          </button>
        </Fragment>
      ))}
    </div>
  );
}
