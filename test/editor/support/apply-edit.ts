/** Runs in the editor, and gives `applyChange` the edit that lies beside the bundle, such as no command plans yet. */
import fs from 'node:fs';
import { LanguageClient } from 'vscode-languageclient/node';
import { applyChange } from '../../../client/src/edits/apply-change';

export function run() {
  const edit = JSON.parse(fs.readFileSync(`${__dirname}/edit.json`, 'utf8'));
  const fromProtocol = new LanguageClient('never started', { command: '' }, {}).protocol2CodeConverter;
  return applyChange({ fromProtocol, notify() {} }, edit, {
    done: ({ edits, files }) => `Replaced ${edits} in ${files}.`,
    isReviewed: true,
  });
}
