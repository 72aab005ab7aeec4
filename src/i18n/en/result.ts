const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** What a game came to, for both front ends. */
export const result = {
  partWay: {
    lines: (done: number, all: number) => `${done} of ${all} lines cleared`,
    rows: (done: number, all: number) => `${done} of ${all} rows dug`,
  },
  cleared: (lines: number) => `${count(lines, 'line')} cleared`,
  placed: (pieces: number) => `${count(pieces, 'piece')} placed`,
  reached: (level: number) => `Reached level ${level}`,
  lasted: (time: string) => `Lasted ${time}`,
  match: 'Kept in your history. Matches are unranked.',
  unranked: {
    gravity: 'Unranked: gravity was off',
    assisted: 'Unranked: played on from a replay',
    position: 'Unranked: began from a set board',
    unfinished: 'Unranked: the goal was not reached',
  },
};
