/** What the client tells the server at the start, and the status and roles that the server reports back. */
import { NotificationType, RequestType } from 'vscode-languageserver-protocol';
import type { SearchFilters } from './search';

export interface InitializationOptions {
  /** Whether the user trusts the workspace. False by default. */
  trusted?: boolean;
  ripgrepPath?: string;
  /** The role that the user last picked, by folder. */
  selectedRoles?: Record<string, string>;
  /** Set by the bundled client, which has `SHOW_MENTIONS_COMMAND`. */
  hasClientCommands?: boolean;
  /** Set by the bundled client, which answers `SendHttpRequest`. */
  sendsHttp?: boolean;
}

export interface FolderStatus {
  folder: string;
  role: string;
  roles: string[];
  concepts: number;
  terms: number;
  /** The number of rules in the word lists. */
  rules: number;
  /** The selected role's remote haystacks, with the filters that its config sets. */
  remotes: { haystack: string; filters: SearchFilters }[];
  /** The remote services that are turned off because the project is not trusted. */
  withheld?: { haystack: string }[];
  problems: { uri?: string; message: string }[];
  /** The glossaries and word lists that Set Up would offer, by their paths in the folder. */
  adoptable: string[];
}

/** Sent once the graphs are loaded, and again whenever a graph, a config, a role or the set of folders changes. */
export const StatusNotification = new NotificationType<{ folders: FolderStatus[] }>('terraphim/status');

export const SelectRoleRequest = new RequestType<{ folder?: string; role: string }, null, void>('terraphim/selectRole');
