/** Recognises the files whose words and lines are not counted, such as vendored and generated ones. */
import { readFileSync } from 'node:fs';
import type { Checkout } from '../scratch';

const VENDORED = 'node_modules vendor vendored third_party third-party bower_components .yarn .venv venv site-packages';
const GENERATED =
  'dist /build /out /target /coverage generated __generated__ __snapshots__ *.min.* *.map *.generated.* *.pb.* *_pb2.py';
const LOCKS = '*.lock *.lockb *-lock.json *-lock.yaml npm-shrinkwrap.json go.sum';
/** The judge's own files list the words that are counted, and a change log names things that have been removed. */
const ABOUT_THE_CODE = '/terraphim_settings /.terraphim /kg CHANGELOG* CHANGES* HISTORY* LICENSE*';

export function leftOutGlobs({ folder, files }: Checkout): string[] {
  const marked = files
    .filter((file) => /(?:^|\/)\.gitattributes$/.test(file))
    .flatMap((file) => {
      const within = file.slice(0, -'.gitattributes'.length);
      const lines = readFileSync(`${folder}/${file}`, 'utf8').matchAll(
        /^\uFEFF?([^\s#]+).*[ \t]linguist-(?:generated|vendored)(?:=true)?(?!\S)/gm,
      );
      return Array.from(
        lines,
        ([, glob]) => `/${within}${glob!.includes('/') ? glob!.replace(/^\//, '') : `**/${glob}`}`,
      );
    });
  return [...[VENDORED, GENERATED, LOCKS, ABOUT_THE_CODE].join(' ').split(' '), ...marked];
}

export function looksGenerated(text: string): boolean {
  return /^\W*(?:@generated\b|.*\b(?:auto-?)?generated\b.*\bdo not (?:edit|modify))/im.test(text.slice(0, 500));
}
