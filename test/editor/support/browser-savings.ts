/** Work that Chromium does for the editor's window, and that no test has a use for. */
import type { Page } from 'playwright-core';

/** A transparent page is laid out, and takes clicks and keys, but no pixel of it is drawn. */
export function skipPainting(page: Page) {
  return page.addInitScript(() => {
    if (window !== window.top) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('html { opacity: 0 }');
    document.adoptedStyleSheets.push(sheet);
  });
}

/**
 * The window gets dozens of messages from its extension host for each key. Each would come as a blob, by way of
 * another process, for a `FileReader` to read. Here the reader is handed the bytes themselves.
 */
export function readMessagesDirectly(page: Page) {
  return page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(...args) {
        super(...args);
        this.binaryType = 'arraybuffer';
      }
    };
    const readBlob = FileReader.prototype.readAsArrayBuffer;
    FileReader.prototype.readAsArrayBuffer = function (data) {
      if (data instanceof Blob) readBlob.call(this, data);
      else queueMicrotask(() => this.onload({ target: { result: data } }));
    };
  });
}

/**
 * Chromium copies each of those messages to Playwright, and a long stack for each cancelled request. Playwright needs
 * its reports only while a page loads, but has no switch for them, so its own session is told.
 */
export async function setReporting(page: Page, on: boolean) {
  const session = page._connection.toImpl(page).delegate._mainFrameSession._client;
  await session.send(on ? 'Network.enable' : 'Network.disable');
  await session.send('Runtime.setMaxCallStackSizeToCapture', { size: 0 });
}
