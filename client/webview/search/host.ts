import type { FromSearchPage } from '../../src/search/messages';
import { connect } from '../shared/host';

/** What is kept across a restart of the editor. */
interface Saved {
  query: string;
  folder?: string;
  foldedSections: string[];
}

const host = connect<FromSearchPage, Saved>();

export const post = host.postMessage;

export function restore(): Saved {
  return { query: '', foldedSections: [], ...host.getState() };
}

export function save(change: Partial<Saved>): void {
  host.setState({ ...restore(), ...change });
}
