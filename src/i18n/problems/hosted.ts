import type { Language } from '../language.ts';
import { defineProblems, type InputError, quote } from '../problem.ts';

/** What can go wrong with other people's bots. */
export const hostedProblem = defineProblems({
  en: {
    unknownBot: (text: string) =>
      `${quote(text)} is no bot; give a level from 1 to 5, a source file, a folder, a .zip, or a command in quotes`,
    tooManyBots: (most: number) => `at most ${most} bots can be entered at once`,
    fieldWidth: (width: number) =>
      `the Tetris Bot Protocol needs a field 10 wide, but this one is ${width}; the text protocol (--protocol text) takes any`,
    otherPieces: () =>
      'the Tetris Bot Protocol knows only the seven usual pieces, and this rule set has others; the text protocol (--protocol text) takes any',
    exited: (status: number | string, cause: string) => `it exited with ${status}${cause && `: ${cause}`}`,
    exitedConfined: (status: number | string, cause: string) =>
      `it exited with ${status}: ${cause} (a program can write only in its temporary folder, and reads a data file only with --allow-read)`,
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
    notFlushed: () =>
      'it did not flush its output, so its message stayed in a buffer; flush after each message, as with fflush(stdout) in C',
    silentOrUnflushed: (seconds: number) =>
      `it gave no answer within ${seconds} seconds; if it printed one, it must flush standard output`,
    noNewline: () => 'its message does not end with a newline',
    joinedMessage: (line: string) =>
      `its message is joined to other text on the same line, so it is not JSON; print debug text to standard error. The line was: ${line}`,
    notJson: (line: string) => `its message is not one line of JSON: ${line}`,
    outOfMemory: () => 'it ran out of the memory that a program may use',
    silent: (seconds: number) => `it gave no answer within ${seconds} seconds`,
    longLine: (megabytes: number) => `it printed a line of over ${megabytes} MB`,
    noFunction: () => 'its default export is not a function; write "export default (view) => view.placements[0];"',
    notAPlacement: () => 'it returned something that is not one of view.placements',
    refusedRules: (reason: string) => `it refused the rules: ${quote(reason)}`,
    notANumber: (answer: string) =>
      `it answered ${quote(answer)}, which is not one number; print debug text to standard error`,
    noSuchPlacement: (answer: string, piece: string, count: number) =>
      `it answered ${answer} for ${piece}, but the ${count} placements are numbered 0 to ${count - 1}`,
    noMove: () => 'it suggested no move',
    illegalMove: (first: string) => `none of its moves is legal; the first was ${first}`,
    standIn: (name: string) =>
      `${quote(name)} is not running, so the computer has its seat. Use --against to bring it back.`,
  },
  zh: {
    unknownBot: (text) => `${quote(text)} 不是机器人；请给出 1 到 5 的等级、源文件、文件夹、.zip，或加引号的命令`,
    tooManyBots: (most) => `一次最多 ${most} 个机器人参赛`,
    fieldWidth: (width) =>
      `Tetris Bot Protocol 要求场地宽 10 格，这里是 ${width} 格；文本协议（--protocol text）没有这个限制`,
    otherPieces: () =>
      'Tetris Bot Protocol 只支持通常的七种方块，这套规则的方块不同；文本协议（--protocol text）没有这个限制',
    exited: (status, cause) => `它已退出，状态为 ${status}${cause && `：${cause}`}`,
    exitedConfined: (status, cause) =>
      `它已退出，状态为 ${status}：${cause}（程序只能写自己的临时文件夹；要读取数据文件，需加 --allow-read）`,
    noProgram: (command) => `找不到 ${quote(command)} 要运行的程序`,
    needsShell: (operator) => `命令不经过 shell 运行，因此不能使用 ${quote(operator)}；请把命令写进脚本，再给出该脚本`,
    unconfined: (name, others, why) => (language) =>
      `无法隔离 ${quote(name)}${others > 0 ? ` 和另外 ${others} 个程序` : ''}：${why.describe(language)}。如果信任这些代码，可以加 --trust 不加隔离地运行。`,
    notLinux: () =>
      '这个系统上只能隔离 JavaScript 文件。其他程序请在装有 bubblewrap 的 Linux 上运行 fangkuai，例如 WSL 2 或虚拟机',
    noBubblewrap: () => '没有安装 bubblewrap。请先安装，例如运行 "sudo apt install bubblewrap"',
    bubblewrapFails: (cause) =>
      `bubblewrap 在这里无法工作（${cause}）。它需要用户命名空间，而容器或 AppArmor 可能禁止了这一点`,
    declined: () => '没有运行任何程序',
    manyProcesses: (most) => `它启动的进程或线程太多；上限是 ${most} 个进程`,
    flood: (megabytes) => `它输出了超过 ${megabytes} MB，仍没有回答`,
    notFlushed: () => '它没有刷新输出（flush），消息留在了缓冲区里；请在每条消息之后刷新，例如 C 语言的 fflush(stdout)',
    silentOrUnflushed: (seconds) => `它 ${seconds} 秒内没有回答；如果已经输出了回答，还需要刷新标准输出（flush）`,
    noNewline: () => '它的消息没有以换行结尾',
    joinedMessage: (line) => `它的消息和其他文字连在同一行，因此不是 JSON；调试信息请输出到标准错误。这一行是：${line}`,
    notJson: (line) => `它的消息不是一行 JSON：${line}`,
    outOfMemory: () => '它用完了程序可用的内存',
    silent: (seconds) => `它 ${seconds} 秒内没有回答`,
    longLine: (megabytes) => `它输出的一行超过了 ${megabytes} MB`,
    noFunction: () => '它的默认导出不是函数；请写 "export default (view) => view.placements[0];"',
    notAPlacement: () => '它返回的不是 view.placements 中的一项',
    refusedRules: (reason) => `它不接受这套规则：${quote(reason)}`,
    notANumber: (answer) => `它回答了 ${quote(answer)}，这不是一个数；调试信息请输出到标准错误`,
    noSuchPlacement: (answer, piece, count) =>
      `它对 ${piece} 回答了 ${answer}，但 ${count} 个落点的编号是 0 到 ${count - 1}`,
    noMove: () => '它没有给出任何落点',
    illegalMove: (first) => `它给出的落点都不合法；第一个是 ${first}`,
    standIn: (name) => `${quote(name)} 没有运行，由电脑代替它。用 --against 可以请它回来。`,
  },
});
