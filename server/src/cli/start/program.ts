/** The entry of the bundle that holds all the programs. A module in it is set up only when it is imported. */
export { writeFile } from '../../host/write';
export { output } from '../support/output';

export const PROGRAMS = {
  'terraphim-agent': async (args: string[]): Promise<void> => (await import('../main')).runAgent(args),
  'terraphim-grep': async (args: string[]): Promise<void> => (await import('../main')).runGrep(args),
  terraphim_mcp_server: async (args: string[]): Promise<void> => (await import('../main')).runMcpServer(args),
};

export async function startSearchWorker(): Promise<void> {
  await import('../../services/search/worker');
}
