/**
 * A window trades dozens of messages with its extension host for each key. Chromium copies each one to Playwright,
 * and takes each through its store of blobs. Neither is of use to a test, and both are slow.
 */
import type { Page } from 'playwright-core';

/** The workbench reads each message with a `FileReader`, which is here given the bytes themselves. */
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

/** Playwright has no switch for this, so its own session is told. It needs the reports only to load a page. */
export function reportTraffic(page: Page, on: boolean) {
  const session = page._connection.toImpl(page).delegate._mainFrameSession._client;
  return session.send(on ? 'Network.enable' : 'Network.disable');
}
