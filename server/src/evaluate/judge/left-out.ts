/** Recognises the files whose words and lines are not counted, such as vendored and generated ones. */
import { readFileSync } from 'node:fs';
import { either } from '../../core/text/either';
import type { Checkout } from '../scratch';

const VENDORED = 'node_modules vendor vendored third_party third-party bower_components .yarn .venv venv site-packages';
const GENERATED =
  'dist /build /out /target /coverage generated __generated__ __snapshots__ *.min.* *.map *.generated.* *.pb.* *_pb2.py';
const LOCKS = '*.lock *.lockb *-lock.json *-lock.yaml npm-shrinkwrap.json go.sum';
/** The judge's own files list the words that are counted, and a change log names things that have been removed. */
const ABOUT_THE_CODE = '/terraphim_settings /.terraphim /kg CHANGELOG* CHANGES* HISTORY* LICENSE*';

/** The first field of a line of `.gitattributes`, unless the line is a comment. */
const GLOB_FIELD = /^\uFEFF?([^\s#]+)/;
const LINGUIST_MARK = /[ \t]linguist-(?:generated|vendored)(?:=true)?(?!\S)/;
const MARKED_GLOB = new RegExp(`${GLOB_FIELD.source}.*${LINGUIST_MARK.source}`, 'gm');

const GENERATED_HEADER = either([/^\W*@generated\b/, /\b(?:auto-?)?generated\b.*\bdo not (?:edit|modify)/], 'im');

export function leftOutGlobs({ folder, files }: Checkout): string[] {
  const marked = files
    .filter((file) => /(?:^|\/)\.gitattributes$/.test(file))
    .flatMap((file) => {
      const within = file.slice(0, -'.gitattributes'.length);
      return Array.from(
        readFileSync(`${folder}/${file}`, 'utf8').matchAll(MARKED_GLOB),
        ([, glob]) => `/${within}${glob!.includes('/') ? glob!.replace(/^\//, '') : `**/${glob}`}`,
      );
    });
  return [...[VENDORED, GENERATED, LOCKS, ABOUT_THE_CODE].join(' ').split(' '), ...marked];
}

export function looksGenerated(text: string): boolean {
  return GENERATED_HEADER.test(text.slice(0, 500));
}
