import { defineWords } from './language.ts';

export const drillWords = defineWords(
  {
    title: 'Finesse drill',
    task: 'Put the piece in its outline with the fewest presses. Holding a direction to the wall counts as one.',
    missed: 'That missed the outline. Again, with these keys:',
    extra: (presses: number) =>
      `${presses === 1 ? 'One press' : `${presses} presses`} too many. Again, with these keys:`,
    summary: (clean: number, total: number) => `${clean} of ${total} at the first try.`,
  },
  {
    title: '极简操作训练',
    task: '用最少的按键把方块放进轮廓里。按住方向键直到靠墙，只算一次。',
    missed: '没有放进轮廓。照下面的按法再来一次：',
    extra: (presses) => `多按了 ${presses} 次。照下面的按法再来一次：`,
    summary: (clean, total) => `共 ${total} 题，一次做对 ${clean} 题。`,
  },
);
