/** What `terraphim-agent evaluate` tells the editor that forked it: each step, and then the Markdown report's path. */
export type EvaluationMessage = { step: string } | { report: string };
