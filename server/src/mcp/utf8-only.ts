/** The build puts this in place of iconv-lite, whose 500 kB of tables the SDK's SSE transport pulls in. JSON is UTF-8. */
import { StringDecoder } from 'node:string_decoder';

export function getDecoder(): StringDecoder {
  return new StringDecoder('utf8');
}
