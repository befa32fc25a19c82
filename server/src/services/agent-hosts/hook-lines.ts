/**
 * The command lines that start the hook. They hold no path of this machine, so a team can commit them. Each tries the
 * user's launcher and then the PATH, and does nothing if neither has Lens. Each exits with 0 whatever happens, because
 * Copilot denies a tool call whose hook fails.
 */

/** From the home folder. On Windows there is also a `.cmd` file of this name. */
export const LAUNCHER = '.terraphim/bin/terraphim-hook';

const PLAIN_WORD = /^[\w/-]+$/;

/** PowerShell takes the curly quotation marks for straight ones. */
const APOSTROPHES = /['‘’‚‛]/g;
const SPECIAL_IN_POWERSHELL_STRING = /[`$"“”„]/g;

export function shLine(args: string[]): string {
  return [
    `lens=$HOME/${LAUNCHER}`,
    // With no Lens the input is still read, or the host would be writing to a closed pipe.
    '[ -x "$lens" ] || lens=$(command -v terraphim-agent) || { cat >/dev/null 2>&1; exit 0; }',
    `"$lens" ${args.map(shWord).join(' ')}`,
    'exit 0',
  ].join('; ');
}

export function powerShellLine(args: string[]): string {
  return powerShellStarting(`& $lens ${args.map(powerShellWord).join(' ')}`);
}

/**
 * One line for a host that has a single field for the command, and runs it in sh or in PowerShell as the machine has it.
 *
 * To sh, `\;` is an ordinary word, so all that comes before `eval` only sets the positional parameters. To PowerShell it
 * ends `set`, which is Set-Variable, and the PowerShell code exits before `eval` is reached. The order suits Cursor,
 * which pipes its input into the start of a PowerShell line, and puts a here-document after the end of an sh line.
 */
export function eitherShellLine(args: string[]): string {
  const call = `& $lens ${args.map(powerShellWord).join(' ')}`;
  const powerShell = powerShellStarting(`if ($piped) { $piped | ${call} } else { ${call} }`);
  // Both shells parse the whole line, so each half is quoted in a way that is balanced for the other shell too.
  const forPowerShell = powerShell.replace(APOSTROPHES, '$&$&');
  const forSh = shLine(args).replace(APOSTROPHES, `'"$&"'`);
  return `set piped -Description \\; Invoke-Expression '${forPowerShell}'; eval '${forSh}'`;
}

export function shWord(word: string): string {
  return PLAIN_WORD.test(word) ? word : `"${word.replace(/[\\`$"]/g, '\\$&')}"`;
}

/** It asks for an application, since npm also installs a `.ps1` script, which Windows refuses to run by default. */
function powerShellStarting(call: string): string {
  const candidates = `Get-Command $HOME/${LAUNCHER}.cmd, terraphim-agent -CommandType Application -ErrorAction Ignore`;
  return `$lens = ${candidates} | Select-Object -First 1; if ($lens) { ${call} }; exit 0`;
}

function powerShellWord(word: string): string {
  if (PLAIN_WORD.test(word)) return word;
  // The program is a batch file, so cmd reads the word next. PowerShell quotes it for cmd only if it has a space.
  const forCmd = /[&|<>^()"]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word;
  return `"${forCmd.replace(SPECIAL_IN_POWERSHELL_STRING, '`$&')}"`;
}
