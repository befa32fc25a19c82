/** The suites that take turns in one window. Each fills the folder anew, so any can run alone: `-t typing`. */
import { describe } from 'vitest';
import { IS_THOROUGH } from '../support/case-count';
import { useEditor } from './support/editor';

useEditor();

describe('lifecycle', () => import('./window/lifecycle'));
describe('writing', () => import('./window/writing'));
describe('undo', () => import('./window/undo'));
describe('growing', () => import('./window/growing'));
describe('renaming', () => import('./window/rename'));
describe('replacing', () => import('./window/replace-everywhere'));
describe('evaluate', () => import('./window/evaluate'));
describe('typing', () => import('./window/typing'));
if (IS_THOROUGH) describe('random typing', () => import('./window/random-typing'));
describe('formats', () => import('./window/formats'));
describe('remote search', () => import('./window/search-remote'));
if (IS_THOROUGH) describe('proxy', () => import('./window/proxy'));
describe('local search', () => import('./window/search'));
if (IS_THOROUGH) describe('the example', () => import('./window/example'));
describe('graph', () => import('./window/graph'));
describe('manual', () => import('./window/manual'));
describe('report', () => import('./window/report'));
describe('assistants', () => import('./window/assistants'));
if (IS_THOROUGH) describe('no glossary', () => import('./window/no-glossary'));
if (IS_THOROUGH) describe('extension host', () => import('./window/extension-host'));
