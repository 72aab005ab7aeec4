// A student's game, written from the handout and with none of the engine. It takes its figures from a rule set, and can
// be given one fault. It knows the scoring kinds `lines` and `fall`, and kicks by a list.

/** The faults that can be planted under `course`, by the group that must catch each. */
export const FAULTS = {
  spawn: ['enters left', 'enters low', 'no nudge', 'keeps rotation', 'keeps column', 'repeats piece', 'swaps S and Z'],
  move: [
    'left wall early',
    'right wall early',
    'through left wall',
    'through right wall',
    'slides into stack',
    'down twice',
    'fall ignored',
    'last cell unchecked sideways',
  ],
  turn: [
    'turns backwards',
    'I stands wrong',
    'L state 3 wrong',
    'O turns',
    'turns into stack',
    'turns through ceiling',
    'turns through floor',
    'crashes outside',
    'kicks',
    'refused turn counts',
    'never wraps',
    'no turn at wall',
    'last cell unchecked in turn',
  ],
  lock: [
    'drop does not lock',
    'down does not lock',
    'fall does not lock',
    'locks on landing',
    'locks on bump',
    'drops through',
    'I leaves nothing',
    'drop stops short',
  ],
  clear: [
    'shifts all rows',
    'copies one row',
    'clears one row',
    'skips a row',
    'only adjacent rows',
    'top row stays',
    'ignores left column',
    'ignores right column',
    'counts clears',
    'lines not summed',
    'empty rows close',
    'top row unchecked',
    'floor unchecked',
    'at most three',
  ],
  score: [
    'wrong single',
    'wrong double',
    'wrong triple',
    'wrong quad',
    'score not summed',
    'scores drops',
    'by total lines',
  ],
  end: [
    'no ending cells',
    'only second cell',
    'whole top row',
    'ends before clearing',
    'overlap ignored',
    'plays on',
    'shows last piece',
  ],
};

export function studentGame(rules, fault = '') {
  const is = (name) => fault === name;
  return (input) => {
    const items = input.trim().split(/\s+/);
    const [width, height] = items.splice(0, 2).map(Number);
    let board = items
      .splice(0, height)
      .reverse()
      .map((row) => [...row]);
    const [queue, , ...moves] = items;
    let [score, lines, over, taken, held, mayHold] = [0, 0, false, 0, null, true];
    let [kind, state, x, y, fallen] = ['', 0, 0, 0, 0];

    function cells(atX = x, atY = y, atState = state) {
      const states = rules.shapes[is('swaps S and Z') ? ({ S: 'Z', Z: 'S' }[kind] ?? kind) : kind];
      const index = atState % states.length;
      const slip =
        (is('I stands wrong') && kind === 'I' && index === 1) ||
        (is('L state 3 wrong') && kind === 'L' && index === 3) ||
        (is('O turns') && kind === 'O' && atState % 2);
      return states[index]
        .split(' ')
        .map((pair) => pair.split(',').map(Number))
        .map(([dx, dy]) => [atX + dx + Number(slip), atY + dy]);
    }
    const isFree = ([column, row]) => board[row]?.[column] === '.';
    const isInside = ([column, row]) => board[row]?.[column] !== undefined;
    const fits = (...place) => cells(...place).every(isFree);

    function enter(next = queue[is('repeats piece') ? 0 : taken++]) {
      const isFirst = kind === '';
      const [dx, dy] = (!is('no nudge') && rules.spawn.nudge[next]) || [0, 0];
      [kind, fallen] = [next, 0];
      if (!is('keeps rotation')) state = 0;
      if (isFirst || !is('keeps column')) x = rules.spawn.x + dx - Number(is('enters left'));
      y = rules.spawn.y + dy - Number(is('enters low'));
      if (!fits() && !is('overlap ignored')) over = true;
      else lockOnTouch();
    }
    function lockOnTouch() {
      if (rules.lock.kind === 'touch' && !over && !fits(x, y - 1)) lock();
    }
    function isEndingFilled() {
      if (is('whole top row')) return board[height - 1].includes('#');
      return rules.ending.cells
        .slice(is('no ending cells') ? 9 : Number(is('only second cell')))
        .some((cell) => !isFree(cell));
    }
    function clearRows() {
      const isFull = (row) =>
        !row.slice(Number(is('ignores left column')), width - Number(is('ignores right column'))).includes('.');
      let full = [...board.keys()].filter((row) => isFull(board[row]));
      if (is('top row unchecked')) full = full.filter((row) => row < height - 1);
      if (is('floor unchecked')) full = full.filter((row) => row > 0);
      if (is('only adjacent rows')) full = full.filter((row, at) => row === full[0] + at);
      const count = full.length;
      if (is('skips a row')) full = full.filter((row) => !full.includes(row + 1) || (row - full[0]) % 2);
      full = full.slice(0, is('clears one row') ? 1 : is('at most three') ? 3 : undefined);
      if (is('shifts all rows')) full = [...full.keys()];
      const top = board[height - 1];
      if (is('copies one row'))
        for (const gone of full) board = board.map((row, at) => (at < gone ? row : [...(board[gone + 1] ?? row)]));
      else
        board = board.filter(
          (row, at) => !full.includes(at) && !(is('empty rows close') && count > 0 && !row.includes('#')),
        );
      while (board.length < height) board.push(is('top row stays') ? [...top] : Array(width).fill('.'));
      return count;
    }
    function lock() {
      for (const [column, row] of cells().filter(isInside))
        if (!(is('I leaves nothing') && kind === 'I')) board[row][column] = '#';
      if (is('ends before clearing') && isEndingFilled()) over = true;
      const count = clearRows();
      lines = (is('lines not summed') && count > 0 ? 0 : lines) + (is('counts clears') ? Math.min(1, count) : count);
      const { scoring } = rules;
      if (scoring.kind === 'fall')
        score += scoring.piece + scoring.row * fallen + (is('bonus overwritten') ? 0 : scoring.line * count);
      else if (count > 0) {
        const points = scoring.points[Math.min(scoring.points.length, is('by total lines') ? lines : count) - 1];
        score =
          (is('score not summed') ? 0 : score) +
          points +
          Number(is(`wrong ${['single', 'double', 'triple', 'quad'][count - 1]}`));
      }
      mayHold = !is('holds once');
      if (over || isEndingFilled()) over = true;
      else enter();
    }
    function shift(dx) {
      const target = cells(x + dx).slice(0, is('last cell unchecked sideways') ? -1 : undefined);
      const isOpen = (cell) =>
        !(is('left wall early') && dx < 0 && cell[0] === 0) &&
        !(is('right wall early') && dx > 0 && cell[0] === width - 1) &&
        (isFree(cell) ||
          (is('slides into stack') && isInside(cell)) ||
          (is('through left wall') && cell[0] === -1) ||
          (is('through right wall') && cell[0] === width));
      if (target.every(isOpen)) x += dx;
      else if (is('locks on bump') && !fits(x, y - 1)) lock();
    }
    function turn(step) {
      const count = 4;
      const to = is('never wraps')
        ? Math.min(state + 1, rules.shapes[kind].length - 1)
        : (state + (is('turns backwards') ? 3 : step)) % count;
      const isOpen = (cell, at) =>
        !(is('no turn at wall') && cell[0] === 0) &&
        (isFree(cell) ||
          (is('turns into stack') && isInside(cell)) ||
          (is('turns through ceiling') && cell[1] >= height) ||
          (is('turns through floor') && cell[1] < 0) ||
          (is('last cell unchecked in turn') && at === 3));
      if (is('crashes outside') && cells(x, y, to).some(([, row]) => !board[row])) throw new RangeError('row');
      const kicks = is('kicks')
        ? [
            [1, 0],
            [-1, 0],
          ]
        : (rules.kicks.offsets ?? []);
      const offset = [[0, 0], ...(is('kicks reversed') ? kicks.toReversed() : kicks)].find(([dx, dy]) =>
        cells(x + dx, y + dy, to).every(isOpen),
      );
      if (offset) [x, y, state] = [x + offset[0], y + offset[1], to];
      else if (is('refused turn counts')) state = to;
    }
    function descend(move) {
      if (fits(x, y - 1)) {
        [y, fallen] = [y - (is('down twice') && move === 'down' && fits(x, y - 2) ? 2 : 1), fallen + 1];
        if (is('locks on landing') && !fits(x, y - 1)) lock();
      } else if (!is(`${move} does not lock`)) lock();
    }
    function drop() {
      const from = y;
      while (fits(x, y - 1)) y--;
      if (is('drops through')) y = [...board.keys()].find((row) => fits(x, row)) ?? y;
      if (is('drop stops short') && y < from) y++;
      fallen += from - y;
      if (is('scores drops')) score += from - y;
      if (!is('drop does not lock')) lock();
    }
    function hold() {
      if (!mayHold && !is('holds twice')) return;
      const back = held ?? undefined;
      [held, mayHold] = [kind, false];
      enter(back);
    }

    enter();
    for (const move of moves) {
      if (over && !is('plays on')) break;
      if (over && taken >= queue.length) break;
      if (move === 'left' || move === 'right') shift(move === 'left' ? -1 : 1);
      else if (move === 'down' || (move === 'fall' && !is('fall ignored'))) descend(move);
      else if (move === 'drop') drop();
      else if (move === 'hold') hold();
      else if (move !== 'fall') turn({ cw: 1, flip: 2, ccw: 3 }[move]);
      lockOnTouch();
    }
    if (!over || is('shows last piece')) for (const [column, row] of cells().filter(isInside)) board[row][column] = '@';
    return `${board
      .map((row) => row.join(''))
      .reverse()
      .join('\n')}\n${score} ${lines} ${Number(over)}\n`;
  };
}
