import { findProjectRoot } from '../workspace/config/locations';
import { setTrusted } from '../workspace/config/trust';
import { statOf } from '../workspace/files';
import { resolvePath } from '../workspace/paths';
import { UserError } from '../workspace/user-error';

export function trust(folder: string | undefined, { revoke = false }: { revoke?: boolean }): void {
  const root = folder === undefined ? (findProjectRoot(resolvePath('.')) ?? resolvePath('.')) : resolvePath(folder);
  if (!revoke && !statOf(root)?.isDirectory()) throw new UserError(`There is no folder at ${root}.`);
  setTrusted(root, !revoke);
  console.log(`${revoke ? 'No longer trusted' : 'Trusted'}: ${root}`);
}
