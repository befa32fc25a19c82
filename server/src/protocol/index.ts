/**
 * Everything that the client and the server must agree on beyond standard LSP.
 * `terraphim/search` and `InitializationOptions` are public (docs/other-editors.md). The rest serves the bundled client alone.
 * A `folder` is a workspace folder's URI; left out, it means the first.
 */
export * from './authoring';
export * from './checklists';
export * from './completion';
export * from './concepts';
export * from './evaluation';
export * from './http';
export * from './report';
export * from './search';
export * from './set-up';
export * from './start';
