import { hoverAt } from '../core/features/hover/hover';
import { ruleHoverAt } from '../core/features/diagnostics/rule-hover';
import { addressOf } from './convert';
import type { LspSession } from './session';

export function registerHover({ connection, documents, client }: LspSession): void {
  connection.onHover(async (params) => {
    const cursor = await documents.cursorOf(params);
    if (!cursor) return null;
    const { analysis, offset } = cursor;
    const { style, kind } = client.hover;
    const hovers = [ruleHoverAt(analysis, offset, style), hoverAt(analysis, offset, addressOf, style)];
    const hover = hovers[1] ?? hovers[0];
    if (!hover) return null;
    return {
      range: analysis.lines.rangeOf(hover),
      contents: { kind, value: hovers.flatMap((one) => one?.text ?? []).join('\n\n---\n\n') },
    };
  });
}
