/** The values of `--tools`. They stand apart from the tools, so that `--help` need not load those. */
export const TOOL_SETS = ['all', 'core'] as const;

export type ToolSet = (typeof TOOL_SETS)[number];
