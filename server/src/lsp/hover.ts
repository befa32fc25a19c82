import { hoverAt } from '../core/features/hover/hover';
import { addressOf } from './convert';
import type { LspSession } from './session';

export function registerHover({ connection, documents, client }: LspSession): void {
  connection.onHover(async (params) => {
    const cursor = await documents.cursorOf(params);
    const hover = cursor && hoverAt(cursor.analysis, cursor.offset, addressOf, client.hover.style);
    if (!hover) return null;
    return {
      range: cursor.analysis.lines.rangeOf(hover),
      contents: { kind: client.hover.kind, value: hover.text },
    };
  });
}
