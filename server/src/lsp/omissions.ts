import { MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver/node';
import { noticeOf, type Omission } from '../services/omissions';

const MOST_IN_A_MESSAGE = 3;

/** Tells the user what a request passed over. The log has all of it, each time. */
export class OmissionReporter {
  readonly #shown = new Set<string>();

  constructor(private readonly connection: Connection) {}

  /** For an edit, which leaves the user something to do by hand. */
  warn(lead: string, omissions: Omission[]): void {
    this.#report(lead, omissions, omissions);
  }

  /** For a look-up, which users repeat all day: a file and a cause are shown once, even if the line moves. */
  warnOnce(lead: string, omissions: Omission[]): void {
    const keyOf = ({ file, message }: Omission): string => `${file}\0${message}`;
    const unseen = omissions.filter((omission) => !this.#shown.has(keyOf(omission)));
    for (const omission of unseen) this.#shown.add(keyOf(omission));
    this.#report(lead, omissions, unseen);
  }

  /** For an edit that goes elsewhere than the user would think. */
  inform(notice: string | undefined): void {
    if (notice) this.#show(MessageType.Info, notice);
  }

  #report(lead: string, logged: Omission[], shown: Omission[]): void {
    if (logged.length > 0) this.connection.console.warn([lead, ...logged.map(noticeOf)].join('\n'));
    if (shown.length === 0) return;
    const more = shown.length > MOST_IN_A_MESSAGE ? [`The log has ${shown.length - MOST_IN_A_MESSAGE} more.`] : [];
    const sentences = [lead, ...shown.slice(0, MOST_IN_A_MESSAGE).map(noticeOf), ...more];
    this.#show(MessageType.Warning, sentences.join(' '));
  }

  #show(type: MessageType, text: string): void {
    // VS Code would make a link of `[text](command:…)` in a file's name.
    const message = text.replaceAll('](', '] (');
    void this.connection.sendNotification(ShowMessageNotification.type, { type, message });
  }
}
