/** Each library is loaded when a glossary first needs it. The build keeps them out of the hook's bundle. */
/* eslint-disable @typescript-eslint/no-require-imports -- The core is synchronous, and `import()` is not. */
import type * as Csv from 'csv-parse/sync';
import type * as Zip from 'fflate';
import type * as Xml from 'htmlparser2';

export const csvLibrary = (): typeof Csv => require('csv-parse/sync') as typeof Csv;
export const zipLibrary = (): typeof Zip => require('fflate') as typeof Zip;
export const xmlLibrary = (): typeof Xml => require('htmlparser2') as typeof Xml;
