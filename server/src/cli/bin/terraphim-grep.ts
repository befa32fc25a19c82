#!/usr/bin/env node
import { Command } from 'commander';
import { define } from '../grep';
import { runProgram } from '../support/run';

const program = new Command('terraphim-grep');
define(program);
await runProgram(program, process.argv.slice(2));
