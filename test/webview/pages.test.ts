/** The Search view and the graph, each in a plain page. The suites share a browser, and any can run alone: `-t graph`. */
import { describe } from 'vitest';
import { useBrowser } from './support/pages';

useBrowser();

describe('local search', () => import('./pages/search'));
describe('remote search', () => import('./pages/search-remote'));
describe('several sources', () => import('./pages/search-sources'));
describe('graph', () => import('./pages/graph'));
describe('no glossary', () => import('./pages/no-glossary'));
