import { defineWords } from './language.ts';

const many = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export const challengeWords = defineWords({
  en: {
    title: 'Challenges',
    pitch: 'Bronze, silver and gold',
    intro: 'Each bends the rules its own way. Every try has new pieces, and your best counts.',
    earned: (count: number, all: number) => `${count} of ${all} medals`,
    unknown: 'There is no such challenge. Here are all of them.',
    medals: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold' },
    noMedal: 'No medal yet',
    best: (count: string) => `Your best: ${count}`,
    newBest: 'A new best',
    watch: 'Watch the computer',
    outOfPieces: 'The pieces ran out.',
    wrongClear: 'That clear does not count here, and ends the try.',
    unfinished: 'Only a finished sprint counts.',
    counts: {
      lines: (count: number) => many(count, 'line'),
      score: (count: number) => many(count, 'point'),
      attack: (count: number) => `${many(count, 'row')} sent`,
      bestCombo: (count: number) => `Combo ×${count}`,
      perfectClears: (count: number) => many(count, 'perfect clear'),
      spinDouble: (count: number) => many(count, 'T-spin double'),
      quad: (count: number) => many(count, 'quad'),
      finesse: (count: number) => `${count}% finesse`,
    },
    challenges: {
      'spin-doubles': {
        title: 'Twenty doubles',
        text: 'Clear with T-spin doubles only. Any other clear ends the try. Each bag has two Ts.',
      },
      'perfect-clears': {
        title: 'Clean sweep',
        text: 'Make perfect clears in a row. You have ten pieces, and each perfect clear earns ten more.',
      },
      'four-wide': {
        title: 'Four wide',
        text: 'The field is four columns wide. Clear a line with piece after piece. Your longest combo in 50 pieces counts.',
      },
      invisible: { title: 'Invisible', text: 'Each piece fades a second after it locks. Clear lines from memory.' },
      finesse: {
        title: 'No faults',
        text: 'Clear 40 lines at your own pace. The share of pieces that you place with the fewest moves counts.',
      },
      backfire: {
        title: 'Backfire',
        text: 'Attack with quads, spins and combos. Every row that you send comes back to you. You have 150 pieces.',
      },
      'first-touch': {
        title: 'First touch',
        text: 'A piece locks the instant it lands, and scores for each row that it fell. Keep the stack low for 50 pieces.',
      },
      'both-ways': {
        title: 'Both ways',
        text: 'Only T, L and J come, and they fall fast. Turn the shorter way: Up turns right, and Z turns left.',
      },
      'no-warning': {
        title: 'No warning',
        text: 'There is no preview, and the field is only twelve rows high. Leave room for whatever comes.',
      },
      'full-marks': {
        title: 'Full marks',
        text: 'One line scores 1 point, two 4, three 10 and four 20. Make the most of 100 pieces, with no hold.',
      },
      sixteen: {
        title: 'Sixteen across',
        text: 'Clear four lines at once across sixteen columns, with pieces that arrive any way up. You have 120.',
      },
    },
  },
  zh: {
    title: '奖牌挑战',
    pitch: '铜牌、银牌、金牌',
    intro: '每项挑战都有自己的规则。每次的方块都不同，按最好成绩计。',
    earned: (count, all) => `奖牌 ${count} / ${all}`,
    unknown: '没有这项挑战。下面是全部挑战。',
    medals: { bronze: '铜牌', silver: '银牌', gold: '金牌' },
    noMedal: '还没有奖牌',
    best: (count) => `你的最好成绩：${count}`,
    newBest: '刷新了最好成绩',
    watch: '看电脑拿金牌',
    outOfPieces: '方块用完了。',
    wrongClear: '这种消除在这里不算，本次挑战结束。',
    unfinished: '消满行数才计成绩。',
    counts: {
      lines: (count) => `${count} 行`,
      score: (count) => `${count} 分`,
      attack: (count) => `攻击 ${count} 行`,
      bestCombo: (count) => `连击 ×${count}`,
      perfectClears: (count) => `${count} 次全消`,
      spinDouble: (count) => `${count} 次 T 旋消二`,
      quad: (count) => `${count} 次消四`,
      finesse: (count) => `极简率 ${count}%`,
    },
    challenges: {
      'spin-doubles': { title: '二十次 T 旋', text: '只许用 T 旋消二，其他消除都会结束挑战。每包有两块 T。' },
      'perfect-clears': { title: '一扫而空', text: '连续全消。开始有十块，每全消一次再给十块。' },
      'four-wide': { title: '四宽连击', text: '场地只有四列宽。一块接一块地消行，按 50 块之内最长的连击计。' },
      invisible: { title: '隐形', text: '方块锁定一秒后消失。凭记忆消行。' },
      finesse: { title: '零失误', text: '消除 40 行，快慢不限。按用最少操作放好的方块所占的比例计。' },
      backfire: { title: '自食其果', text: '用消四、T 旋和连击发起攻击，打出的每一行都会弹回来。共 150 块。' },
      'first-touch': { title: '落地生根', text: '方块一落地就锁定，落得越深得分越多。共 50 块，尽量堆得低。' },
      'both-ways': { title: '左右开弓', text: '只出 T、L、J，而且落得很快。挑近的方向转：上键右转，Z 键左转。' },
      'no-warning': { title: '不期而至', text: '没有预览，场地只有十二行高。来什么都得有地方放。' },
      'full-marks': {
        title: '满分作业',
        text: '消一行 1 分，两行 4 分，三行 10 分，四行 20 分。共 100 块，没有暂存。',
      },
      sixteen: { title: '十六列', text: '在十六列宽的场地里一次消四行，出块朝向随机。共 120 块。' },
    },
  },
});
