/** Reads the policy files. An unreadable file stops the run, since ignoring its denials would allow too much. */
import * as z from 'zod/mini';
import { readTextFile, realPath, statOf } from '../../host/disk';
import { whyUnreadable } from '../../host/files';
import { parseObject } from '../../host/json-file';
import { displayPath } from '../../host/paths';
import { UserError } from '../../host/user-error';
import { userConfigFolder } from '../../host/user-folders';
import { trustedValues } from '../../project/config/values';
import { TRUST_ADVICE } from '../../project/confinement';
import type { View } from '../../project/view';

const list = z.optional(z.array(z.string().check(z.trim(), z.minLength(1, 'expected text that is not empty'))));

/** Strict, as a misspelt key would silently drop a denial. */
const policySchema = z.strictObject({
  version: z.optional(z.literal(1, 'this needs a newer Terraphim Lens')),
  commands: z.optional(z.strictObject({ allow: list, deny: list })),
  files: z.optional(z.strictObject({ allow: list, readOnly: list, deny: list })),
});

export interface Entry {
  text: string;
  /** The file or flag that it came from. */
  from: string;
}

export interface Policy {
  commands: { allow: Entry[]; deny: Entry[] };
  /** `allow` holds real paths, the others globs. */
  files: { allow: Entry[]; readOnly: Entry[]; deny: Entry[] };
  notices: string[];
}

/** `ask` becomes a refusal unless the user is at the terminal and agrees. */
export interface Decision {
  decision: 'allow' | 'ask' | 'deny';
  rule: string;
  reason: string;
}

export function loadPolicy({ root: folder, confinement }: View): Policy {
  const policy: Policy = {
    commands: { allow: [], deny: [] },
    files: { allow: [], readOnly: [], deny: [] },
    notices: [],
  };
  const sources = [
    { file: `${userConfigFolder()}/policy.json`, mayLoosen: true },
    { file: `${folder}/.terraphim/policy.json`, mayLoosen: confinement.trusted },
  ];
  for (const { file, mayLoosen } of sources.filter(({ file }) => statOf(file))) {
    if (!mayLoosen) confinement.assertReadable(file);
    const from = displayPath(folder, file);
    const entries = (texts: string[] = []): Entry[] => texts.map((text) => ({ text, from }));
    const { commands, files } = readPolicy(file, from);
    policy.commands.deny.push(...entries(commands?.deny));
    policy.files.deny.push(...entries(files?.deny));
    policy.files.readOnly.push(...entries(files?.readOnly));
    if (mayLoosen) {
      const values = trustedValues(folder);
      policy.commands.allow.push(...entries(commands?.allow));
      policy.files.allow.push(...entries(files?.allow?.map((path) => realPath(values.path(path)!))));
    } else if (commands?.allow?.length || files?.allow?.length) {
      policy.notices.push(`This project is not trusted, so what ${from} allows is left out. ${TRUST_ADVICE}`);
    }
  }
  return policy;
}

function readPolicy(file: string, name: string): z.infer<typeof policySchema> {
  try {
    const { data, error } = policySchema.safeParse(parseObject(readTextFile(file)));
    if (data) return data;
    const [{ path, message }] = error.issues as [z.core.$ZodIssue];
    throw new Error(`has a wrong value at ${path.join('.') || 'its top'}: ${message}`);
  } catch (error) {
    throw new UserError(`${name} ${whyUnreadable(error)}. Nothing runs until you fix it.`);
  }
}
