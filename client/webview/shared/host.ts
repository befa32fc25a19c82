import { useEffect } from 'preact/hooks';

interface Host<Outgoing, Saved> {
  postMessage: (message: Outgoing) => void;
  /** What `setState` last kept, even across a restart of the editor. */
  getState: () => Saved | undefined;
  setState: (state: Saved) => void;
}

declare const acquireVsCodeApi: <Outgoing, Saved>() => Host<Outgoing, Saved>;

/** Connects the page to the extension. VS Code allows a page to do so only once. */
export function connect<Outgoing, Saved = never>(): Host<Outgoing, Saved> {
  return acquireVsCodeApi();
}

/** Passes the extension's messages to the `receive` of the first render, and calls `ready` once it is listening. */
export function useMessages<Incoming>(receive: (message: Incoming) => void, ready: () => void): void {
  useEffect(() => {
    const listener = (event: MessageEvent<Incoming>): void => receive(event.data);
    window.addEventListener('message', listener);
    ready();
    return () => window.removeEventListener('message', listener);
  }, []);
}
