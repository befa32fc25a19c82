import type { FromGraphPage } from '../../src/graph/messages';
import { connect } from '../shared/host';

export const { postMessage: post } = connect<FromGraphPage>();
