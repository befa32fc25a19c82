import path from 'node:path';
import { ROOT } from './programs.mjs';

export const ENGINE_BUNDLE = path.join(ROOT, 'test-results/bundles/engine.js');
export const PROGRAM_BUNDLE = path.join(ROOT, 'test-results/bundles/program.js');

/** `program` requires a module of `engine` by this prefix and the module's name. */
export const IN_ENGINE = 'engine:';
