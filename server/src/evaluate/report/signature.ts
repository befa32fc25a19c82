/** Signs and verifies reports. A signature is stored beside its file as `.sig`, and covers every byte of it. */
import { createPrivateKey, createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { parseJson } from '../../core/text/json';
import { whyUnreadable } from '../../host/files';
import { UserError } from '../../host/user-error';

const signatureSchema = z.object({ version: z.literal(1), algorithm: z.literal('ed25519'), signature: z.base64() });

export const SIGNING_KEY_VARIABLE = 'TERRAPHIM_EVAL_SIGNING_KEY';

/** Reads the private key from a file, or else from the environment, where CI keeps its secrets. */
export function signingKey(file: string | undefined): KeyObject | undefined {
  const pem = file === undefined ? process.env[SIGNING_KEY_VARIABLE] : bytesOf(file).toString();
  if (file === undefined && !pem) return undefined;
  const advice = 'is not an Ed25519 private key. Make one with: openssl genpkey -algorithm ed25519 -out key.pem';
  return keyOf(() => createPrivateKey(pem!), `${file ?? SIGNING_KEY_VARIABLE} ${advice}`);
}

export function signatureOf(text: string, key: KeyObject): string {
  const signature = sign(null, Buffer.from(text), key).toString('base64');
  return `${JSON.stringify({ version: 1, algorithm: 'ed25519', signature })}\n`;
}

export function verifyFile(file: string, keyFile: string): void {
  const advice = 'is not an Ed25519 public key. Make it with: openssl pkey -in key.pem -pubout -out key.pub';
  const [pem, bytes] = [bytesOf(keyFile), bytesOf(file)];
  const key = keyOf(() => createPublicKey(pem), `${keyFile} ${advice}`);
  const signed = signatureSchema.safeParse(parseJson(bytesOf(`${file}.sig`).toString())).data;
  if (!signed) throw new UserError(`${file}.sig is damaged, or needs a newer Terraphim Lens.`);
  if (!verify(null, bytes, key, Buffer.from(signed.signature, 'base64')))
    throw new UserError(`${file} does not match its signature: it was changed, or signed with another key.`);
}

function keyOf(parse: () => KeyObject, failure: string): KeyObject {
  try {
    const key = parse();
    if (key.asymmetricKeyType === 'ed25519') return key;
  } catch {
    // OpenSSL's error message would not help the user, so ours is thrown below.
  }
  throw new UserError(failure);
}

function bytesOf(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UserError(`${file} ${whyUnreadable(error)}.`);
  }
}
