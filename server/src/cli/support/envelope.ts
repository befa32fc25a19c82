import { version } from '../../../../package.json';
import { output } from './output';

/** The `meta` of Terraphim's JSON replies. */
export function meta(): { command: string; elapsed_ms: number; timestamp: string; version: string } {
  const timestamp = new Date().toISOString();
  return { command: output.command, elapsed_ms: Math.round(performance.now()), timestamp, version };
}
