// npm run animation: records the README's tour in a real editor. ImageMagick joins the frames.
import fs from 'node:fs';
import { findProgram, npm, ROOT, run } from './support/programs.mjs';

process.env.PICTURES = '1';
npm('run', 'test:real', '--', 'editor/window', '-t', 'the example');
const frames = fs
  .readdirSync(`${ROOT}/test-results`)
  .sort()
  .flatMap((name) => {
    const delay = /^tour-\d+-(\d+)\.png$/.exec(name)?.[1];
    return delay ? ['-delay', delay, `test-results/${name}`] : [];
  });
run(findProgram('magick') ?? 'convert', [...frames, '+dither', '-loop', '0', '-layers', 'Optimize', 'media/tour.gif']);
