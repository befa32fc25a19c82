import { spansOf } from '../../text/span';
import type { DocumentFormat } from './format';
import { plainTextStructure } from './plain-text';

/** Git drops comment lines, and the diff below the scissors. */
const DROPPED = /^# -+ >8 -+[^]*|^#(?!#|\d).*/gm;

export const COMMIT_MESSAGE: DocumentFormat = {
  claims: ({ name, languageId }) => name === 'COMMIT_EDITMSG' || /^(?:git-?commit|scminput)$/.test(languageId),
  read: (text) => plainTextStructure(text, spansOf(text, 0, DROPPED)),
  checklistTarget: 'commit-message',
};
