import os from 'node:os';
import { resolvePath } from '../../host/paths';
import { Confinement } from '../confinement';

const INNERMOST_VARIABLE = /\$\{(\w+)(?::-((?:(?!\$\{)[^}])*))?\}/;

/** The values of the user's own config, which is always trusted. Relative paths start at `root`. */
export function trustedValues(root: string): ConfigValues {
  return new ConfigValues(new Confinement(root, true));
}

/** Turns a config file's strings into paths and addresses, as far as the file is trusted. */
export class ConfigValues {
  /** What the file asked for but was refused, for lack of trust. */
  readonly withheld = new Set<string>();
  readonly trusted: boolean;

  constructor(private readonly confinement: Confinement) {
    this.trusted = confinement.trusted;
  }

  /** Expands `${VAR}` and `${VAR:-default}`. A variable's value is never expanded in turn. */
  text(written: string): string {
    const values: string[] = [];
    let text = written.replaceAll('\0', '');
    const filledIn = (part: string): string => part.replace(/\0(\d+)\0/g, (_, index: string) => values[Number(index)]!);
    for (let found = INNERMOST_VARIABLE.exec(text); found; found = INNERMOST_VARIABLE.exec(text)) {
      const [whole, name = '', fallback = ''] = found;
      if (!this.trusted) this.withheld.add(`the variable ${name}`);
      values.push((this.trusted && process.env[name]) || filledIn(fallback));
      text = text.replace(whole, `\0${values.length - 1}\0`);
    }
    return filledIn(text);
  }

  path(written: string): string | undefined {
    const expanded = this.text(written).replace(/^~(?=$|[/\\])/, () => os.homedir());
    // Configs are shared between systems, so a backslash separates folders everywhere.
    return this.allowed(resolvePath(this.confinement.root, expanded.replaceAll('\\', '/')), written);
  }

  /** The resolved path, or undefined if it needs trust. `written` is how the notice names it. */
  allowed(resolved: string, written: string): string | undefined {
    if (this.confinement.allows(resolved)) return resolved;
    this.withheld.add(`the path ${written}`);
    return undefined;
  }

  /** `what` names the address in the notice, since the address itself may hold a token. */
  address(written: string, what: string): string | undefined {
    if (this.trusted) return this.text(written);
    this.withheld.add(what);
    return undefined;
  }
}
