/**
 * V8 lets garbage pile up to four times what is in use before it collects. Work that reads every file of a large project
 * makes garbage all the time, and so would take several hundred megabytes that it does not need.
 */

/**
 * The flag is set only after this long, since V8 rejects cached code from other flags, and start-up needs that code.
 */
const LONG_WORK_MS = 2000;
const GROWTH_PERCENT = 50;

/** If the work turns out to be long, the project is a large one, and from then on garbage is collected sooner. */
export async function withLessGarbage<T>(work: () => Promise<T>): Promise<T> {
  const timer = setTimeout(() => {
    // Loaded late, since most runs never need it.
    process.getBuiltinModule('node:v8').setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
  }, LONG_WORK_MS);
  try {
    return await work();
  } finally {
    clearTimeout(timer);
  }
}
