/** Reads `--help`, which is all that a user can see of a command's arguments and flags. */

/** The help's entries, each on one line. */
const entriesOf = (help) => help.replace(/\n {3,}/g, '  ').match(/(?<=^ {2})\S.*/gm) ?? [];

const choicesOf = (entry = '') => {
  const listed = /\(choices:((?:\s+"[^"]*",?)+)/.exec(entry)?.[1] ?? '';
  return Array.from(listed.matchAll(/"(.*?)"/g), ([, choice]) => choice);
};

/** The names of arguments and values are left out, as no script depends on them. */
export function readHelp(help) {
  const [, program, rest] = /^Usage: (.*?) \[options\](.*)/.exec(help);
  const entries = entriesOf(help);
  const operands = (rest.match(/\S+/g) ?? []).filter((word) => word !== '[command]' || !help.includes('\nCommands:'));

  const ofOperands = operands.flatMap((operand, index) => {
    const entry = entries.find((one) => one.startsWith(`${operand.replace(/[<>[\].]/g, '')}  `));
    const name = `argument ${index + 1}`;
    return [name, ...(operand.includes('...') ? [`${name}...`] : []), ...choicesOf(entry).map((c) => `${name} = ${c}`)];
  });
  const ofFlags = entries.flatMap((entry) => {
    const [, short, long, value] = /^(?:(-\w), )?(--\S+)( [<[]\S+)?/.exec(entry) ?? [];
    if (!long) return [];
    const takes = !value ? '' : value.includes('...') ? ' VALUE...' : ' VALUE';
    return [long + takes, ...(short ? [`${short} = ${long}`] : []), ...choicesOf(entry).map((c) => `${long} = ${c}`)];
  });
  return {
    command: program.replace(/\|\S+/g, ''),
    needs: operands.filter((operand) => operand.startsWith('<')).length,
    takes: [...ofOperands, ...ofFlags],
  };
}
