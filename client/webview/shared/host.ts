import { useEffect } from 'preact/hooks';

interface Host<Outgoing, Saved> {
  postMessage: (message: Outgoing) => void;
  /** What `setState` last kept, even across a restart of the editor. */
  getState: () => Saved | undefined;
  setState: (state: Saved) => void;
}

declare const acquireVsCodeApi: <Outgoing, Saved>() => Host<Outgoing, Saved>;

/** The way to the extension. A page may take it only once. */
export function connect<Outgoing, Saved = never>(): Host<Outgoing, Saved> {
  return acquireVsCodeApi();
}

/** Hands the extension's messages to the first render's `receive`, and calls `ready` once none can be missed. */
export function useMessages<Incoming>(receive: (message: Incoming) => void, ready: () => void): void {
  useEffect(() => {
    const listener = (event: MessageEvent<Incoming>): void => receive(event.data);
    window.addEventListener('message', listener);
    ready();
    return () => window.removeEventListener('message', listener);
  }, []);
}
