/** The endpoint gave no usable reply. The message is a sentence for the user. */
export class ModelFailure extends Error {
  constructor(
    message: string,
    /** The HTTP status, or the code of an error that came inside a reply. */
    readonly status?: number,
    readonly retryAfter?: string,
  ) {
    super(message);
  }

  /** Whether the same request could succeed later. */
  get mayBeTemporary(): boolean {
    return this.status === undefined || this.status >= 500 || this.status === 408 || this.status === 429;
  }

  get isAboutKey(): boolean {
    return this.status === 401 || this.status === 403;
  }
}
