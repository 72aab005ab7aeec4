import type { Catalog } from '../../catalog.ts';
import { quote } from '../../problem.ts';

export const hostedProblems: Catalog['hostedProblems'] = {
  unknownBot: (text) => `${quote(text)} 不是机器人；请给出 1 到 5 的等级、.js 或 .mjs 文件，或加引号的命令`,
  notACommand: (file, command) =>
    `${quote(file)} 是文件，但不是 JavaScript；请给出运行它的命令，并加引号：${quote(command)}`,
  tooManyBots: (most) => `一次最多 ${most} 个机器人参赛`,
  fieldWidth: (width) => `Tetris Bot Protocol 要求场地宽 10 格，这里是 ${width} 格`,
  exited: (status, cause) => `它已退出，状态为 ${status}${cause && `：${cause}`}`,
  exitedConfined: (status, cause) =>
    `它已退出，状态为 ${status}：${cause}（机器人只能写自己的临时文件夹；要读取数据文件，需加 --allow-read）`,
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
  notFlushed: () => '它没有刷新输出（flush），消息留在了缓冲区里；请在每条消息之后刷新',
  silentOrUnflushed: (seconds) => `它 ${seconds} 秒内没有回答；如果已经输出了回答，还需要刷新标准输出（flush）`,
  noNewline: () => '它的消息没有以换行结尾',
  joinedMessage: (line) => `它的消息和其他文字连在同一行，因此不是 JSON；调试信息请输出到标准错误。这一行是：${line}`,
  notJson: (line) => `它的消息不是一行 JSON：${line}`,
  outOfMemory: () => '它用完了机器人可用的内存',
  silent: (seconds) => `它 ${seconds} 秒内没有回答`,
  longLine: (megabytes) => `它输出的一行超过了 ${megabytes} MB`,
  noFunction: () => '它的默认导出不是函数；请写 "export default (view) => view.placements[0];"',
  notAPlacement: () => '它返回的不是 view.placements 中的一项',
  refusedRules: (reason) => `它不接受这套规则：${quote(reason)}`,
  noMove: () => '它没有给出任何落点',
  illegalMove: (first) => `它给出的落点都不合法；第一个是 ${first}`,
  standIn: (name) => `${quote(name)} 没有运行，由电脑代替它。用 --against 可以请它回来。`,
};
