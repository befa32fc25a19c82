#!/usr/bin/env node
import { keepFromBlocking } from '../hook/exit-code';
import { main } from '../main';

const args = process.argv.slice(2);
await main(args);
keepFromBlocking(args);
