/** The server asks the client to send its HTTP requests, since only the client has the system's proxy and certificates. */
import { RequestType } from 'vscode-languageserver-protocol';

export interface HttpParams {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
  /** Reading stops once the reply is longer than this. */
  mostBytes: number;
}

/** An error has no message, since that may quote the request. `proxyStatus` is the status of a proxy's refusal. */
export type HttpOutcome =
  | { status: number; headers: Record<string, string | string[] | undefined>; base64: string }
  | { error: { code?: string; hostname?: string; port?: number; proxyStatus?: number } };

/** Sent by the server. The client makes the HTTP request unchanged, and does not follow redirects. */
export const SendHttpRequest = new RequestType<HttpParams, HttpOutcome, void>('terraphim/sendHttp');
