import type { FileKind } from '../facts.ts';
import type { Language } from '../language.ts';
import { defineProblems, describeAll, type InputError, quote } from '../problem.ts';

const KIND_NAMES: Record<FileKind, string> = {
  'fangkuai-rules': 'a rule file',
  'fangkuai-replay': 'a replay',
  'fangkuai-match': 'a match replay',
  'fangkuai-scores': 'an export of scores',
  'fangkuai-settings': 'a settings file',
  'fangkuai-own-rules': 'a list of rule sets',
  'fangkuai-lessons': 'lesson progress',
  'fangkuai-training': 'training results',
  'fangkuai-ledger': 'a list of games',
  scenario: 'a scenario file',
};

const KIND_NAMES_ZH: Record<FileKind, string> = {
  'fangkuai-rules': '规则文件',
  'fangkuai-replay': '回放',
  'fangkuai-match': '对战回放',
  'fangkuai-scores': '导出的成绩',
  'fangkuai-settings': '设置文件',
  'fangkuai-own-rules': '规则列表',
  'fangkuai-lessons': '课程进度',
  'fangkuai-training': '训练成绩',
  'fangkuai-ledger': '对局列表',
  scenario: '场景文件',
};

/** What can be wrong with any file, link or stored record. */
export const dataProblem = defineProblems({
  en: {
    notUtf8: () => 'not UTF-8 text; save it as UTF-8 and try again',
    notJson: () => 'not valid JSON',
    unknownKey: (key: string, near: string | null) =>
      `unknown key ${quote(key)}${near ? `; did you mean ${quote(near)}?` : ''}`,
    missingKey: (key: string) => `${quote(key)} is missing`,
    unexpected: (expected: string, found: string) => `expected ${expected}, found ${found}`,
    notWhole: (found: string) => `expected a whole number, found ${found}`,
    tooLow: (least: string, found: string) => `must be at least ${least}, but is ${found}`,
    tooHigh: (most: string, found: string) => `must be at most ${most}, but is ${found}`,
    tooManyItems: (count: number) => `expected only ${count} items`,
    unknownChoice: (typed: string, near: string | null, all: readonly string[]) =>
      `unknown value ${quote(typed)}; ${near ? `did you mean ${quote(near)}?` : `choose from ${all.join(', ')}`}`,
    badLength: (expected: string, found: string) => `its length must be ${expected}, but is ${found}`,
    leftOut: (faults: readonly InputError[]) => (language: Language) =>
      `${describeAll(faults, language)} (ignored; the rest was read)`,
    tooManyValues: (most: number) => `too large: it has more than ${most.toLocaleString('en')} values`,
    tooLarge: (limit: string) => `too large: the limit is ${limit}`,
    newerVersion: (format: string, found: number, known: number) =>
      `made by a newer Fangkuai (${format} version ${found}; this one reads up to ${known}), so update to open it`,
    wrongFormat: (format: string, kind?: FileKind) =>
      `${kind ? `this is ${KIND_NAMES[kind]}, ` : ''}not a ${format} file`,
    notForPage: (kind: FileKind) => `this is ${KIND_NAMES[kind]}; the page opens replays, exports and rule files`,
  },
  zh: {
    notUtf8: () => '不是 UTF-8 文本，请另存为 UTF-8 后重试',
    notJson: () => '不是有效的 JSON',
    unknownKey: (key, near) => `无法识别的键 ${quote(key)}${near ? `，是想写 ${quote(near)} 吗？` : ''}`,
    missingKey: (key) => `缺少 ${quote(key)}`,
    unexpected: (expected, found) => `应为 ${expected}，实际是 ${found}`,
    notWhole: (found) => `应为整数，实际是 ${found}`,
    tooLow: (least, found) => `不能小于 ${least}，实际是 ${found}`,
    tooHigh: (most, found) => `不能大于 ${most}，实际是 ${found}`,
    tooManyItems: (count) => `只能有 ${count} 项`,
    unknownChoice: (typed, near, all) =>
      `无法识别的值 ${quote(typed)}，${near ? `是想写 ${quote(near)} 吗？` : `可选：${all.join('、')}`}`,
    badLength: (expected, found) => `长度应为 ${expected}，实际是 ${found}`,
    leftOut: (faults) => (language) => `${describeAll(faults, language)}（已忽略，其余内容已读取）`,
    tooManyValues: (most) => `太大：其中的值超过 ${most.toLocaleString('en')} 个`,
    tooLarge: (limit) => `太大了，上限是 ${limit}`,
    newerVersion: (format, found, known) =>
      `来自更新版本的方块（${format} 版本 ${found}，当前最高支持 ${known}），请升级后再打开`,
    wrongFormat: (format, kind) => `${kind ? `这是${KIND_NAMES_ZH[kind]}，` : ''}不是 ${format} 文件`,
    notForPage: (kind) => `这是${KIND_NAMES_ZH[kind]}，网页只能打开回放、导出的成绩和规则文件`,
  },
});
