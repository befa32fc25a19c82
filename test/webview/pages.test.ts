/** The Search view, the graph and the report, each in a plain page. The suites share a browser, and any can run alone: `-t graph`. */
import { describe } from 'vitest';
import { useBrowser } from './support/pages';

useBrowser();

describe('local search', () => import('./pages/search'));
describe('remote search', () => import('./pages/search-remote'));
describe('several sources', () => import('./pages/search-sources'));
describe('graph', () => import('./pages/graph'));
describe('report', () => import('./pages/report'));
describe('no glossary', () => import('./pages/no-glossary'));
