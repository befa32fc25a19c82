import { GraphView } from '../../webview/support/graph-view';
import { SearchView } from '../../webview/support/search-view';
import { editor, eventually } from './editor';

export const searchView = () => new SearchView(editor.page, editor.webview('purpose=webviewView'));

export const inTab = () =>
  editor.page.frameLocator('iframe.webview.ready:not([src*="purpose=webviewView"])').frameLocator('#active-frame');

export const searchTab = () => new SearchView(editor.page, inTab());

/** Gives the view once its box has the focus. */
export async function showSearchView() {
  const view = searchView();
  await editor.run('terraphim.openSearch');
  await eventually(() => view.box.evaluate((box) => document.hasFocus() && box === document.activeElement)).toBe(true);
  return view;
}

export async function searchFor(query: string) {
  const view = await showSearchView();
  await view.search(query);
  return view;
}

export async function showGraph() {
  await editor.run('terraphim.showGraph');
  return shownGraph();
}

export async function shownGraph() {
  const graph = new GraphView(editor.page, inTab());
  await graph.drawn();
  return graph;
}
