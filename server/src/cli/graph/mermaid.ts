import type { Edge } from '../../core/features/graph/edge';

export interface Picture {
  role: string;
  /** How many concepts there would be with no limit. */
  total: number;
  concepts: { id: string; name: string; description: string; uses: number }[];
  edges: Edge[];
}

export function mermaidOf({ concepts, edges }: Picture): string[] {
  const nodes = new Map(concepts.map(({ id }, index) => [id, `c${index + 1}`]));
  // Punctuation is written as character codes, since Mermaid reads HTML, Markdown and its own syntax even inside
  // quotes.
  const label = (name: string): string =>
    name.replace(/[^\p{L}\p{M}\p{N} .,+-]/gu, (sign) => `#${sign.codePointAt(0)};`);
  return [
    'graph LR',
    ...concepts.map(({ id, name }) => `  ${nodes.get(id)}["${label(name)}"]`),
    ...edges.map(({ from, to, kind }) => `  ${nodes.get(from)} ${kind === 'named' ? '---' : '-.-'} ${nodes.get(to)}`),
  ];
}
