#!/usr/bin/env node
import { Command } from 'commander';
import { defineServe } from '../mcp/serve';
import { withExamples } from '../support/help';
import { runProgram } from '../support/run';

const program = new Command('terraphim_mcp_server').description(
  'Serves your glossary and your files to coding assistants, over the Model Context Protocol.',
);
withExamples(defineServe(program), 'terraphim_mcp_server', 'terraphim_mcp_server --sse --bind 127.0.0.1:8000');
await runProgram(program, process.argv.slice(2));
