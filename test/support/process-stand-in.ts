/** What a program that runs inside the test's process takes for its own `process`. */
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import { PassThrough } from 'node:stream';

/** It has its own streams, exit code and events, so no signal reaches it. All else is the real process's. */
export function processStandIn(argv) {
  // With room for all that is written, a write is done at once, as it is to a file.
  const pipe = () => new PassThrough({ highWaterMark: 2 ** 30 });
  const own = Object.assign(new EventEmitter(), {
    argv,
    stdin: pipe(),
    stdout: pipe(),
    stderr: pipe(),
    exitCode: undefined,
    exit(code = own.exitCode ?? 0) {
      own.exitCode = code;
      own.emit('exit', code);
      own.removeAllListeners('exit');
    },
    // The real ones are the test runner's channel.
    connected: false,
    send: undefined,
  });
  return new Proxy(own, { get: (_, key) => (key in own ? own[key] : process[key]) });
}

/** The functions of `fs` with which the hook reads and writes by file descriptor. */
export function descriptorsOf({ stdin, stdout, stderr }) {
  const outputs = { 1: stdout, 2: stderr };
  return {
    fstatSync: (fd, ...rest) => (fd === 0 ? { isCharacterDevice: () => false } : fs.fstatSync(fd, ...rest)),
    readSync(fd, buffer, ...rest) {
      if (fd !== 0) return fs.readSync(fd, buffer, ...rest);
      return stdin.read(Math.min(buffer.length, stdin.readableLength))?.copy(buffer) ?? 0;
    },
    writeSync(fd, bytes, ...rest) {
      if (!outputs[fd]) return fs.writeSync(fd, bytes, ...rest);
      const [offset] = rest;
      const unwritten = Buffer.from(bytes).subarray(offset);
      outputs[fd].write(unwritten);
      return unwritten.length;
    },
  };
}
