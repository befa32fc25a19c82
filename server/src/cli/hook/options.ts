export const HOOK_TYPES = ['pre-tool-use', 'post-tool-use', 'pre-commit', 'prepare-commit-msg'] as const;

export type HookType = (typeof HOOK_TYPES)[number];

export interface HookOptions {
  input?: string;
  role?: string;
  configPath?: string;
  rewrite?: boolean;
  withGuard?: boolean;
}
