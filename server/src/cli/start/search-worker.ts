import { requireCompiled } from './compiled';
import type * as Program from './program';

const { exports: program, keepCompiled } = requireCompiled<typeof Program>('program', 'search-worker');
void program.startSearchWorker().then(keepCompiled);
