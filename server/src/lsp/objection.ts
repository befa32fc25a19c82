import { uriOfPath } from '../host/uris';
import type { UserError } from '../host/user-error';
import type { Objection } from '../protocol';
import { Refusal } from '../services/authoring/refusal';
import { uriOfSheet } from './sheet-uri';

export function objectionOf(error: UserError): Objection {
  const { message } = error;
  if (!(error instanceof Refusal) || !error.place) return { message, mayBeMeant: false };
  const { label, path, sheet, line } = error.place;
  const uri = sheet === undefined ? uriOfPath(path) : uriOfSheet(path, sheet);
  return { message, place: { label, uri, line }, mayBeMeant: error.mayBeMeant };
}
