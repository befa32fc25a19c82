import { SettleSpellingRequest } from '../../../server/src/protocol';
import { cancellable } from '../commands';
import { currentVersions } from '../edits/versions';
import type { ServerConnection } from '../server-connection';
import { applyReplacements } from './apply-replacements';
import { unlessRefused } from './objections';

export interface Spelling {
  /** A document that uses the word, which picks the glossary and the language. */
  uri: string;
  keep: string;
  others: string[];
}

/** Writes the rule and replaces the other spellings, as one edit. Returns false if it was refused or cancelled. */
export async function settleSpelling(server: ServerConnection, { uri, keep, others }: Spelling): Promise<boolean> {
  const plannedFor = currentVersions();
  const planned = await unlessRefused(() =>
    cancellable('Finding the uses to replace', (token) =>
      server.request(SettleSpellingRequest, { uri, keep, others }, token),
    ),
  );
  return planned !== undefined && applyReplacements(server, planned, { terms: others, plannedFor });
}
