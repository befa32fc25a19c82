import type { FromReportPage } from '../../src/report/messages';
import { connect } from '../shared/host';

export const { postMessage: post } = connect<FromReportPage>();
