import { resolvePath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { FolderStore, type Store } from './store';

export async function openStore(place: string): Promise<Store> {
  if (/^s3:\/\//i.test(place)) return new (await import('./s3')).S3Store(place);
  if (/^\w{2,}:\/\//.test(place)) throw new UserError('A store is a folder, or s3://bucket/prefix.');
  return new FolderStore(resolvePath(place));
}
