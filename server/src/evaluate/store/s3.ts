import { AwsV4Signer } from 'aws4fetch';
import { DomUtils, parseDocument } from 'htmlparser2';
import { fetchText, httpUrl, type HttpReply } from '../../host/http';
import { UserError } from '../../host/user-error';
import type { Store } from './store';

/** A bucket, reached with the variables that AWS's own tools read. */
export class S3Store implements Store {
  readonly #bucketUrl: string;
  readonly #prefix: string;
  readonly #credentials: { accessKeyId: string; secretAccessKey: string; sessionToken?: string; region: string };

  constructor(readonly place: string) {
    const [, bucket, prefix = ''] = /^s3:\/\/([\w.-]+)(?:\/+(.*?))?\/*$/i.exec(place) ?? [];
    if (!bucket) throw new UserError(`${place} names no bucket. Write s3://bucket/prefix.`);
    const { env } = process;
    const [accessKeyId, secretAccessKey] = [env.AWS_ACCESS_KEY_ID, env.AWS_SECRET_ACCESS_KEY];
    if (!accessKeyId || !secretAccessKey)
      throw new UserError(`${place} needs the variables AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`);
    const region = env.AWS_REGION || env.AWS_DEFAULT_REGION || 'us-east-1';
    const endpoint = env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || `https://s3.${region}.amazonaws.com`;
    this.#bucketUrl = `${httpUrl(endpoint).href.replace(/\/$/, '')}/${bucket}`;
    this.#prefix = prefix && `${prefix}/`;
    this.#credentials = { accessKeyId, secretAccessKey, sessionToken: env.AWS_SESSION_TOKEN || undefined, region };
  }

  async get(name: string): Promise<string | undefined> {
    const reply = await this.#send('GET', this.#pathOf(name));
    return reply.status === 404 && textsOf(reply.text, 'Code')[0] === 'NoSuchKey' ? undefined : this.#textOf(reply);
  }

  async put(name: string, text: string): Promise<void> {
    this.#textOf(await this.#send('PUT', this.#pathOf(name), text));
  }

  async list(folder: string): Promise<string[]> {
    const names: string[] = [];
    const tokens = new Set(['']);
    for (const token of tokens) {
      const next = token && `&continuation-token=${encodeURIComponent(token)}`;
      const prefix = encodeURIComponent(`${this.#prefix}${folder}/`);
      const page = this.#textOf(await this.#send('GET', `?list-type=2&prefix=${prefix}${next}`));
      names.push(...textsOf(page, 'Key').map((key) => key.replace(/.*\//, '')));
      tokens.add(textsOf(page, 'NextContinuationToken')[0] ?? '');
    }
    return names;
  }

  #pathOf(name: string): string {
    return `/${(this.#prefix + name).split('/').map(encodeURIComponent).join('/')}`;
  }

  async #send(method: 'GET' | 'PUT', path: string, body?: string): Promise<HttpReply> {
    const signer = new AwsV4Signer({ ...this.#credentials, service: 's3', method, url: this.#bucketUrl + path, body });
    const { url, headers } = await signer.sign();
    return fetchText(url.href, { method, headers: Object.fromEntries(headers), body });
  }

  #textOf({ status, text }: HttpReply): string {
    if (status < 300) return text;
    const fix = status === 404 ? 'Check that the bucket exists.' : 'Check the keys, their rights and AWS_REGION.';
    throw new UserError(`${this.place} answered ${textsOf(text, 'Code')[0] ?? `with status ${status}`}. ${fix}`);
  }
}

function textsOf(xml: string, tag: string): string[] {
  return DomUtils.getElementsByTagName(tag, parseDocument(xml, { xmlMode: true })).map(DomUtils.textContent);
}
