/** One page with no script and nothing to fetch, so that it can be mailed or attached anywhere. */
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { escapeHtml } from '../../core/text/html';
import type { Picture } from './mermaid';

type Node = Picture['concepts'][number] & { x: number; y: number; width: number };

const LETTER_WIDTH = 7.5;
const HEIGHT = 26;
const LONGEST_LABEL = 32;

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { margin: 1rem 2rem } h1 { font-size: 1.3rem } svg { display: block; margin: auto; max-width: 100% }
line { stroke: CanvasText; stroke-opacity: .45 } .shared-term { stroke-dasharray: 6 4 } .co-occurs { stroke-dasharray: 1 4 }
rect { fill: Canvas; stroke: LinkText } a:hover rect, a:focus rect { stroke-width: 3 }
text { fill: CanvasText; font-size: 13px; text-anchor: middle; dominant-baseline: central }
dl { max-width: 50rem } dt { font-weight: 600; margin-top: .8rem } dd { margin: 0 } dt:target { background: Mark; color: MarkText }`;

export function htmlOf(picture: Picture): string {
  const nodes = layOut(picture);
  const numbers = new Map(nodes.map(({ id }, index) => [id, index]));
  const nodeOf = (id: string): Node => nodes[numbers.get(id)!]!;
  const lines = picture.edges.map(({ from, to, kind }) => {
    const [a, b] = [nodeOf(from), nodeOf(to)];
    return `<line class="${kind}" x1="${a.x}" y1="${a.y}" x2="${b.x}" y2="${b.y}"/>`;
  });
  const boxes = nodes.map(
    ({ name, description, x, y, width }, index) =>
      `<a href="#c${index}"><title>${escapeHtml(description || name)}</title>` +
      `<rect x="${x - width / 2}" y="${y - HEIGHT / 2}" width="${width}" height="${HEIGHT}" rx="13"/>` +
      `<text x="${x}" y="${y}">${escapeHtml(labelOf(name))}</text></a>`,
  );
  const entries = nodes.map(
    ({ name, description }, index) => `<dt id="c${index}">${escapeHtml(name)}</dt><dd>${escapeHtml(description)}</dd>`,
  );
  const [left, width] = extentOf(nodes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]));
  const [top, height] = extentOf(nodes.map(({ y }) => y));
  const title = escapeHtml(`Concepts of ${picture.role}`);
  return [
    `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">`,
    `<title>${title}</title><style>${STYLE}</style><h1>${title}</h1>`,
    `<svg width="${width}" viewBox="${left} ${top} ${width} ${height}">`,
    ...lines,
    ...boxes,
    '</svg><p>Solid: one names the other. Dashed: they share a term. Dotted: they often occur together.</p><dl>',
    ...entries,
    '</dl></html>',
  ].join('\n');
}

/** The start and the length of an axis that holds these points, with a margin. */
function extentOf(points: number[]): [number, number] {
  const start = Math.min(0, ...points) - HEIGHT;
  return [start, Math.max(0, ...points) + HEIGHT - start];
}

/** d3 starts from fixed positions, so the same graph always gives the same picture. */
function layOut({ concepts, edges }: Picture): Node[] {
  const widthOf = (name: string): number => Math.round(labelOf(name).length * LETTER_WIDTH) + HEIGHT;
  const nodes = concepts.map((concept) => ({ ...concept, x: NaN, y: NaN, width: widthOf(concept.name) }));
  const links = edges.map(({ from, to }) => ({ source: from, target: to }));
  // More nodes repel each other more, so the pull to the centre grows with them. That keeps the picture within a page.
  const pull = Math.min(0.25, 0.02 + nodes.length / 300);
  forceSimulation(nodes)
    .stop()
    .force(
      'links',
      forceLink<Node, (typeof links)[number]>(links).id(({ id }) => id),
    )
    .force('charge', forceManyBody().strength(-600))
    .force('room', forceCollide<Node>(({ width }) => width / 2 + 8).iterations(3))
    .force('across', forceX().strength(pull))
    .force('down', forceY().strength(pull * 2))
    .tick(300);
  return nodes.map((node) => ({ ...node, x: Math.round(node.x), y: Math.round(node.y) }));
}

function labelOf(name: string): string {
  return [...name].length > LONGEST_LABEL ? `${[...name].slice(0, LONGEST_LABEL - 1).join('')}…` : name;
}
