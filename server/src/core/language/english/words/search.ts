import { wordSet } from '../../../text/fold';

/** Terraphim's own list, so that a `trigger::` fits the same queries. */
export const STOP_WORDS = wordSet(`
  the and for are but not you all can her was one our out has have been this that with when from into which their will`);
