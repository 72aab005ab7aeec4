import type { Language } from '../../language.ts';
import { type InputError, quote } from '../../problem.ts';

/** What can go wrong with other people's bots. */
export const hostedProblems = {
  unknownBot: (text: string) =>
    `${quote(text)} is no bot; give a level from 1 to 5, a .js or .mjs file, or a command in quotes`,
  notACommand: (file: string, command: string) =>
    `${quote(file)} is a file, but not JavaScript; give the command that runs it, in quotes: ${quote(command)}`,
  tooManyBots: (most: number) => `at most ${most} bots can be entered at once`,
  fieldWidth: (width: number) => `the Tetris Bot Protocol needs a field 10 wide, but this one is ${width}`,
  exited: (status: number | string, cause: string) => `it exited with ${status}${cause && `: ${cause}`}`,
  exitedConfined: (status: number | string, cause: string) =>
    `it exited with ${status}: ${cause} (a bot can write only in its temporary folder, and reads a data file only with --allow-read)`,
  noProgram: (command: string) => `the program of ${quote(command)} was not found`,
  needsShell: (operator: string) =>
    `a command runs with no shell, so ${quote(operator)} cannot be used; put the command in a script, and give that`,
  unconfined: (name: string, others: number, why: InputError) => (language: Language) =>
    `cannot confine ${quote(name)}${others > 0 ? ` and ${others} more` : ''}: ${why.describe(language)}. To run code that you trust without confinement, pass --trust.`,
  notLinux: () =>
    'only JavaScript files can be confined on this system. For other programs, run fangkuai on Linux with bubblewrap, such as in WSL 2 or a virtual machine',
  noBubblewrap: () => 'bubblewrap is not installed. Install it, for example with "sudo apt install bubblewrap"',
  bubblewrapFails: (cause: string) =>
    `bubblewrap does not work here (${cause}). It needs user namespaces, which a container or AppArmor may forbid`,
  declined: () => 'nothing was run',
  manyProcesses: (most: number) => `it started too many processes or threads; the limit is ${most} processes`,
  flood: (megabytes: number) => `it printed over ${megabytes} MB without answering`,
  notFlushed: () => 'it did not flush its output, so its message stayed in a buffer; flush after each message',
  silentOrUnflushed: (seconds: number) =>
    `it gave no answer within ${seconds} seconds; if it printed one, it must flush standard output`,
  noNewline: () => 'its message does not end with a newline',
  joinedMessage: (line: string) =>
    `its message is joined to other text on the same line, so it is not JSON; print debug text to standard error. The line was: ${line}`,
  notJson: (line: string) => `its message is not one line of JSON: ${line}`,
  outOfMemory: () => 'it ran out of the memory that a bot may use',
  silent: (seconds: number) => `it gave no answer within ${seconds} seconds`,
  longLine: (megabytes: number) => `it printed a line of over ${megabytes} MB`,
  noFunction: () => 'its default export is not a function; write "export default (view) => view.placements[0];"',
  notAPlacement: () => 'it returned something that is not one of view.placements',
  refusedRules: (reason: string) => `it refused the rules: ${quote(reason)}`,
  noMove: () => 'it suggested no move',
  illegalMove: (first: string) => `none of its moves is legal; the first was ${first}`,
  standIn: (name: string) =>
    `${quote(name)} is not running, so the computer has its seat. Use --against to bring it back.`,
};
