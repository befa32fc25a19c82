import { MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver/node';
import { noticeOf, type Omission } from '../services/omissions';

const MOST_IN_A_MESSAGE = 3;

/** Tells the user what a request skipped. The log always gets the full list. */
export class OmissionReporter {
  readonly #shown = new Set<string>();

  constructor(private readonly connection: Connection) {}

  /** Warns every time. Use it for an edit, where the user has to do the rest by hand. */
  warn(lead: string, omissions: Omission[]): void {
    this.#report(lead, omissions, omissions);
  }

  /** Warns once for each file and cause, even if the line moves. Use it for a look-up, which users repeat all day. */
  warnOnce(lead: string, omissions: Omission[]): void {
    const keyOf = ({ file, message }: Omission): string => `${file}\0${message}`;
    const unseen = omissions.filter((omission) => !this.#shown.has(keyOf(omission)));
    for (const omission of unseen) this.#shown.add(keyOf(omission));
    this.#report(lead, omissions, unseen);
  }

  /** Shows a notice, such as that an edit went to a file that the user would not expect. */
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
