import type { Command } from 'commander';
import { defineRecords } from './learn/records';
import { defineTeaching } from './learn/teach';
import { withExamples } from './support/help';

export function define(command: Command): void {
  withExamples(
    command,
    'terraphim-agent learn list',
    'terraphim-agent learn correct 3f9a1c2e --correction "bun add react"',
    'terraphim-agent learn rule 3f9a1c2e',
  );
  defineRecords(command);
  defineTeaching(command);
}
