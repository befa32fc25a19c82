import { CompletionItemKind, type CompletionItem } from 'vscode-languageserver/node';
import { completeAt } from '../core/features/completion/completion';
import type { Completion } from '../core/features/completion/item';
import { descriptionOf } from '../core/features/hover/hover';
import type { Analysis } from '../core/match/analysis';
import { IDENTIFIER_COMPLETION_KIND, QUIET_COMPLETION } from '../protocol';
import type { TextFormat } from './client';
import type { LspSession } from './session';

const KINDS = {
  term: CompletionItemKind.Reference,
  link: CompletionItemKind.File,
  identifier: IDENTIFIER_COMPLETION_KIND,
  directive: CompletionItemKind.Property,
} as const;

export function registerCompletion({ connection, documents, client }: LspSession): void {
  connection.onCompletion(async (params) => {
    const cursor = await documents.cursorOf(params);
    if (!cursor) return null;
    const isTriggered = params.context?.triggerCharacter !== undefined;
    const completions = completeAt(cursor.analysis, cursor.offset).filter(
      ({ kind }) => !isTriggered || kind === 'link',
    );
    // Each letter can change which phrase is meant, so the client must ask again.
    return {
      isIncomplete: true,
      items: completions.map((completion, index) => itemOf(completion, index, cursor, client.completion)),
    };
  });
}

function itemOf(
  completion: Completion,
  index: number,
  { analysis, offset }: { analysis: Analysis; offset: number },
  format: TextFormat,
): CompletionItem {
  const { kind, label, text, concept, above } = completion;
  const typed = analysis.slice({ start: completion.start, end: kind === 'term' ? offset : completion.end });
  const detail = completion.detail ?? concept?.name;
  const description = concept && descriptionOf(concept, format.style);
  return {
    label,
    kind: KINDS[kind],
    detail,
    labelDetails:
      kind === 'directive' || detail?.toLowerCase() === label.toLowerCase() ? undefined : { description: detail },
    documentation: description ? { kind: format.kind, value: description } : undefined,
    // Editors filter the list again, so make a match on a later word, a synonym or a typo look like a prefix match.
    filterText: typed + (label.toLowerCase().startsWith(typed.toLowerCase()) ? label.slice(typed.length) : label),
    // In code, sort our items after the language's own.
    sortText: (kind === 'identifier' ? '\uFFFF\uFFFF' : '') + String(index).padStart(3, '0'),
    textEdit: { range: analysis.lines.rangeOf(completion), newText: text },
    additionalTextEdits: above && [{ range: analysis.lines.rangeOf(above), newText: above.text }],
    data: completion.isQuiet ? QUIET_COMPLETION : undefined,
  };
}
