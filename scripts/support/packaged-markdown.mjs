// Rewrites a Markdown page for a place where some of its links and pictures would not work.
import { GFM, parser } from '@lezer/markdown';

const MARKDOWN = parser.configure(GFM);

/** @typedef {{ from: number, to: number, text: string }} Edit */

/**
 * The page without its local pictures, and with each local link changed by `retarget`.
 * @param {string} page
 * @param {(target: string) => string | undefined} retarget Gives undefined for a link that is to become plain text.
 * @returns {string}
 */
export function withWorkingLinks(page, retarget) {
  /** @type {Edit[]} */
  const edits = [];
  MARKDOWN.parse(page).iterate({
    enter({ name, node, from, to }) {
      const url = node.getChild('URL');
      const target = url ? page.slice(url.from, url.to) : '';
      if (isLocalPicture(name, target, page.slice(from, to))) {
        const fillsParagraph = page.startsWith('\n\n', to) && page.endsWith('\n\n', from);
        edits.push({ from, to: fillsParagraph ? to + 2 : to, text: '' });
        return false;
      }
      if (name !== 'Link' || !url || URL.canParse(target)) return true;
      const working = retarget(target);
      const textEnd = node.getChildren('LinkMark')[1]?.from ?? to;
      if (working) edits.push({ from: url.from, to: url.to, text: working });
      else edits.push({ from, to: from + 1, text: '' }, { from: textEnd, to, text: '' });
      return true;
    },
  });
  edits.sort((a, b) => b.from - a.from);
  return edits.reduce((text, edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to), page);
}

/**
 * @param {string} name The syntax node's name.
 * @param {string} target
 * @param {string} source
 * @returns {boolean}
 */
function isLocalPicture(name, target, source) {
  if (name === 'Image') return !target.startsWith('https:');
  return (name === 'HTMLBlock' || name === 'HTMLTag') && /<img\b/i.test(source) && !source.includes('src="https:');
}
