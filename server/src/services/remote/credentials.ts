/** How a source's `auth_token`, or its `auth_username` and `auth_password`, go into a request. */
export interface Credentials {
  headers: { authorization?: string };
  /** Removes the credentials from a text, since a server's error may quote the request and is shown to the user. */
  hideIn(text: string | undefined): string | undefined;
}

export const CHECK_CREDENTIALS = 'Check auth_token, or auth_username and auth_password, in the config.';

export function credentialsOf(parameters: Record<string, string | undefined>): Credentials {
  const { auth_token: token, auth_username: user, auth_password: password = '' } = parameters;
  const authorization = token?.trim() || (user && `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`);
  const secrets = [authorization?.split(' ').at(-1), password].filter((secret) => !!secret) as string[];
  return {
    headers: authorization ? { authorization } : {},
    hideIn: (text) => secrets.reduce((shown, secret) => shown?.replaceAll(secret, '…'), text),
  };
}
