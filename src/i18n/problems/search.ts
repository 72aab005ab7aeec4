import { defineProblems } from '../problem.ts';

export const searchProblem = defineProblems({
  en: {
    queueLength: (found: number, most: number) => `the queue needs 1 to ${most} pieces, but has ${found}`,
    tooLongForReplay: (most: number) => `a replay holds at most ${most} of the computer's pieces; lower --pieces`,
    cannotWrite: () => 'cannot write a file there; name a file in a folder that exists',
    notStarted: (type: string) => `"${type}" came with no game in progress; send "start" first`,
    notAtHand: (piece: string) => `cannot play ${piece}: it is neither in play nor to be had by a hold`,
    doesNotFit: (piece: string) => `cannot play ${piece} there: it overlaps the stack or leaves the field`,
  },
  zh: {
    queueLength: (found, most) => `序列应有 1 到 ${most} 个方块，实际有 ${found} 个`,
    tooLongForReplay: (most) => `一份回放最多记录电脑的 ${most} 个方块，请减小 --pieces`,
    cannotWrite: () => '无法写入该位置，请指定已有文件夹中的文件',
    notStarted: (type) => `收到 "${type}" 时还没有对局，请先发送 "start"`,
    notAtHand: (piece) => `无法放置 ${piece}：它不是当前方块，暂存也换不到它`,
    doesNotFit: (piece) => `${piece} 放不到那里：与已有方块重叠，或超出了场地`,
  },
});
