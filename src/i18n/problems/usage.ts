import { defineProblems, quote } from '../problem.ts';

/** What can be wrong with the form of a command line. */
export const usageProblem = defineProblems({
  en: {
    unknownOption: (flag: string, near: string | null) =>
      `unknown option ${quote(flag)}; ${near ? `did you mean ${quote(near)}?` : 'see --help'}`,
    missingArgument: (name: string) => `missing required argument ${quote(name)}; see --help`,
    missingValue: (flag: string) => `option ${quote(flag)} needs a value`,
    conflictingOptions: (flag: string, other: string) => `option ${quote(flag)} cannot be used with ${quote(other)}`,
    needsOption: (flag: string, other: string) => `option ${quote(flag)} works only with ${quote(other)}`,
    needsTwoBots: (flag: string) => `option ${quote(flag)} needs two bots or more`,
    notAChoice: (text: string, all: readonly string[]) => `expected one of ${all.join(', ')}, found ${quote(text)}`,
    notAHostAddress: (text: string) => `${quote(text)} is not an address such as 192.168.1.5:7410, or a room's link`,
    tooManyArguments: (most: number, found: number) => `too many arguments: expected at most ${most}, found ${found}`,
    badUsage: (detail: string) => `cannot read the command line (${detail})`,
  },
  zh: {
    unknownOption: (flag, near) =>
      `没有 ${quote(flag)} 这个选项，${near ? `是想写 ${quote(near)} 吗？` : '请看 --help'}`,
    missingArgument: (name) => `缺少必需的参数 ${quote(name)}，请看 --help`,
    missingValue: (flag) => `选项 ${quote(flag)} 后面需要一个值`,
    conflictingOptions: (flag, other) => `选项 ${quote(flag)} 不能与 ${quote(other)} 同时使用`,
    needsOption: (flag, other) => `选项 ${quote(flag)} 只能与 ${quote(other)} 一起使用`,
    needsTwoBots: (flag) => `选项 ${quote(flag)} 至少需要两个机器人`,
    notAChoice: (text, all) => `应为 ${all.join('、')} 之一，实际是 ${quote(text)}`,
    notAHostAddress: (text) => `${quote(text)} 不是 192.168.1.5:7410 这样的地址，也不是房间链接`,
    tooManyArguments: (most, found) => `参数太多：最多 ${most} 个，实际有 ${found} 个`,
    badUsage: (detail) => `无法理解这条命令（${detail}）`,
  },
});
