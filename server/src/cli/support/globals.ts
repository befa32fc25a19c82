import type { Command } from 'commander';
import { resolvePath } from '../../workspace/paths';

export function configPathOf(command: Command): string | undefined {
  const { config } = command.optsWithGlobals<{ config?: string }>();
  return config ? resolvePath(config) : undefined;
}
