/** The marks on a completion item that tell the client whether to open the list by itself. */

/** The `CompletionItemKind` (Variable) of identifiers in code. The client opens the list by itself for any other. */
export const IDENTIFIER_COMPLETION_KIND = 6;
/** The `data` of a completion that may appear in an open list, but should not open one. */
export const QUIET_COMPLETION = 'quiet';
