// {{about}}
import { readFileSync } from 'node:fs';

const items = readFileSync(0, 'utf8').trim().split(/\s+/);
const height = Number(items[1]);
const rows = items.slice(2, 2 + height);
const game = {
  width: Number(items[0]),
  height,
  board: rows.reverse().map((row) => [...row]), // {{board}}
  pieces: items[2 + height], // {{pieces}}
  score: 0,
  lines: 0,
  over: false,
};

function start() {
  // {{start}}
}

function play(_move) {
  // {{play}}
}

function isFalling(_x, _y) {
  // {{isFalling}}
  return false;
}

start();
for (const move of items.slice(4 + height)) if (!game.over) play(move);
for (let y = height - 1; y >= 0; y--) {
  console.log(game.board[y].map((cell, x) => (!game.over && isFalling(x, y) ? '@' : cell)).join(''));
}
console.log(`${game.score} ${game.lines} ${Number(game.over)}`);
