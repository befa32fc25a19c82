// Preloaded into a server, in each of its threads: when the file `ask` changes, it says how much memory is live.
import fs from 'node:fs';
import { threadId } from 'node:worker_threads';

const folder = process.env.HEAP_PROBE;
let answered = '';
setInterval(() => {
  const question = fs.readFileSync(`${folder}/ask`, 'utf8');
  if (question === answered || question === '') return;
  answered = question;
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  fs.appendFileSync(`${folder}/${question}`, `${threadId} ${heapUsed + arrayBuffers}\n`);
}, 50).unref();
