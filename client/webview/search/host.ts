import type { FromSearchPage } from '../../src/search/messages';
import { connect } from '../shared/host';

export const { postMessage: post, getState: restore, setState: save } = connect<FromSearchPage, { query: string }>();
