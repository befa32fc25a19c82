/** Reads git's files itself, since starting git would cost more than all the rest of the hook. */
import { readFileSync } from 'node:fs';
import type { CheckoutLookup } from '../../core/shell/checkout-target';
import { DISK, statOf } from '../../host/disk';
import { namesIn } from '../../host/files';
import { resolvePath } from '../../host/paths';

export function checkoutLookupIn(cwd: string): CheckoutLookup {
  return (name) => {
    const store = gitFolderAround(cwd);
    if (store && hasRef(store, name)) return 'ref';
    // Refs in a reftable cannot be read here, so a folder might have a branch of the same name.
    const mayHideRef = store !== undefined && statOf(`${store}/reftable`) !== undefined;
    const found = statOf(resolvePath(cwd, name));
    return found && (found.isFile() || !mayHideRef) ? 'path' : undefined;
  };
}

/** The folder that holds the refs. A linked work tree or a submodule has a `.git` file that points to it. */
function gitFolderAround(folder: string): string | undefined {
  const entry = `${folder}/.git`;
  if (!statOf(entry)) {
    const parent = resolvePath(folder, '..');
    return parent === folder ? undefined : gitFolderAround(parent);
  }
  const own = resolvePath(folder, /^gitdir: (.*)/.exec(textOf(entry))?.[1] ?? '.git');
  return resolvePath(own, textOf(`${own}/commondir`).trim() || '.');
}

function hasRef(store: string, name: string): boolean {
  const packed = textOf(`${store}/packed-refs`);
  const remotes = [...namesIn(`${store}/refs/remotes`, DISK), ...new Set(packed.match(/(?<= refs\/remotes\/)[^/]+/g))];
  return ['heads', 'tags', 'remotes', ...new Set(remotes.map((remote) => `remotes/${remote}`))]
    .map((kind) => `refs/${kind}/${name}`)
    .some((ref) => statOf(`${store}/${ref}`)?.isFile() || packed.includes(` ${ref}\n`));
}

function textOf(file: string): string {
  return statOf(file)?.isFile() ? readFileSync(file, 'utf8') : '';
}
