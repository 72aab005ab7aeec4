import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { createSetup, startGame } from '../../src/modes/setup.ts';
import { DEFAULT_SETTINGS } from '../../src/records/settings.ts';
import { settingsStore } from '../../src/records/settings-store.ts';
import { replayText } from '../../src/replay/format.ts';
import { BUILT_IN, RULE_NAMES } from '../../src/rules/built-in.ts';
import { playMove } from '../../src/scenario/moves.ts';
import { COMMAND, fangkuai, scratchFolder } from '../support/command.ts';
import { actionsOf, greedyMove } from '../support/greedy.ts';
import { test as base, expect } from '../support/page.ts';
import { seekBar } from '../support/parts.ts';
import { sprintSetup, tidyGame } from '../support/recorded.ts';
import { drop } from '../support/records-page.ts';
import { openTerminal } from '../support/tmux.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  terminal: async ({}, use) => {
    const terminal = openTerminal();
    await use(terminal);
    terminal.close();
  },
});

const TMUX_KEYS = { left: 'Left', right: 'Right', cw: 'Up', drop: 'Space' };
const sees = (terminal, text) => expect.poll(terminal.screen).toMatch(text);
const topOut = (terminal) => terminal.press(Array(40).fill('Space').join(' '));

function giveSettings({ home }, changes) {
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settingsStore.make({ ...DEFAULT_SETTINGS, ...changes })));
}

/** The rows of a plain field, without their spaces. */
function fieldOf(terminal) {
  return (terminal.screen().match(/([*.+] ){9}[*.+]/g) ?? []).map((row) => row.replaceAll(' ', ''));
}
const leftmost = (terminal) =>
  Math.min(...fieldOf(terminal).flatMap((row) => (row.includes('*') ? [row.indexOf('*')] : [])));

/** Returns a reader of all that the program writes from now on. */
function recordOutput(terminal) {
  const path = join(scratchFolder(), 'output');
  writeFileSync(path, '');
  terminal.tmux('pipe-pane', `cat >> "${path}"`);
  return () => readFileSync(path, 'utf8');
}

function gameId(terminal) {
  return Number(execFileSync('pgrep', ['-P', terminal.ask('#{pane_pid}')], { encoding: 'utf8' }));
}

test('a game clears a line, tops out, takes a Chinese name, verifies and opens in Chromium', async ({
  terminal,
  page,
}) => {
  const game = startGame(createSetup(BUILT_IN.modern, 5));
  const keys = [];
  while (game.lines === 0) {
    for (const action of [...actionsOf(greedyMove(game)), 'drop']) {
      playMove(game, action);
      keys.push(TMUX_KEYS[action]);
    }
  }
  terminal.run('fangkuai play modern --seed 5');
  await sees(terminal, '0/150');
  terminal.press(keys.join(' '));
  await sees(terminal, `${game.lines}/150`);
  topOut(terminal);
  await sees(terminal, /Your first record here[\s\S]*Your name/);
  terminal.type('小林🙂');
  terminal.press('BSpace Enter h');
  await sees(terminal, /1 +小林 /);
  terminal.press('q q q');
  await sees(terminal, '$ fangkuai play');

  const env = { FANGKUAI_HOME: terminal.home };
  const [entry] = JSON.parse(fangkuai(['scores', '--json'], { env }).stdout).tables[0].entries;
  expect(entry).toMatchObject({ name: '小林', lines: game.lines });
  expect(fangkuai(['verify', entry.replay]).status).toBe(0);
  await page.goto('./');
  await drop(page, readFileSync(entry.replay, 'utf8'));
  await expect(seekBar(page)).toBeVisible();
  await page.keyboard.press('End');
  await expect(page.locator('[data-figure=score]')).toHaveText(entry.score.toLocaleString('en-US'));
});

for (const name of RULE_NAMES) {
  test(`${name} plays and pauses in 80 × 24`, async ({ terminal }) => {
    terminal.run(`fangkuai play ${name}`);
    await sees(terminal, /Score[\s\S]*Soft drop/);
    terminal.press('Left p');
    await sees(terminal, 'Paused');
  });
}

test('console is stars and dots, a press is one move, and a game that was quit comes back', async ({ terminal }) => {
  giveSettings(terminal, { gravity: false });
  terminal.run('fangkuai play console --seed 1');
  await expect.poll(() => fieldOf(terminal).length).toBe(20);
  expect(terminal.colouredScreen()).toMatch(/^[ -~\n]+$/);
  const start = leftmost(terminal);
  terminal.press('Left Left Down Down');
  await expect.poll(() => [leftmost(terminal), fieldOf(terminal)[1]]).toEqual([start - 2, '..........']);
  const field = fieldOf(terminal);
  terminal.press('C-c');
  await sees(terminal, 'Your game is saved');
  terminal.run('fangkuai play');
  await sees(terminal, /Continue +Console/);
  terminal.press('c');
  await sees(terminal, 'Paused');
  terminal.press('c');
  await expect.poll(() => fieldOf(terminal)).toEqual(field);
});

test('the kitty protocol gives true DAS, and is off while a name is typed and at the end', async ({ terminal }) => {
  const output = recordOutput(terminal);
  const lastSwitch = () =>
    output()
      .match(/\[(>15|<)u/g)
      ?.at(-1);
  giveSettings(terminal, { gravity: false });
  terminal.run('fangkuai play modern --plain --seed 2');
  await expect.poll(output).toContain('\x1b[?u');
  terminal.send('\x1b[?0u');
  await expect.poll(lastSwitch).toBe('[>15u');
  terminal.send('\x1b[?15u\x1b[D\x1b[120u\x1b[120;1:3u');
  await expect.poll(() => leftmost(terminal)).toBe(0);
  terminal.send('\x1b[O');
  await sees(terminal, 'Paused');
  terminal.send(`\x1b[114u${'\x1b[32u\x1b[32;1:3u'.repeat(30)}`);
  await sees(terminal, 'Rename');
  terminal.send('\x1b[110u\x1b[110;1:3u');
  await sees(terminal, 'Your name');
  await expect.poll(lastSwitch).toBe('[<u');
  terminal.type('Li林');
  await sees(terminal, 'Li林');
  terminal.press('Enter');
  await expect.poll(lastSwitch).toBe('[>15u');
  terminal.send('\x1b[99;133u');
  await expect.poll(output).toContain('\x1b[?1049l');
  expect(lastSwitch()).toBe('[<u');
  expect(output().lastIndexOf('\x1b[<u')).toBeLessThan(output().indexOf('\x1b[?1049l'));
});

test('with the kitty protocol, a Russian layout and the keypad work, whatever the locks say', async ({ terminal }) => {
  const output = recordOutput(terminal);
  const strike = (key, modifiers = 1) => terminal.send(`\x1b[${key};${modifiers}u\x1b[${key};${modifiers}:3u`);
  const [CAPS_LOCK, NUM_LOCK] = [65, 129];
  const keys = { ...DEFAULT_SETTINGS.keys, left: ['Numpad1', 'KeyJ'] };
  giveSettings(terminal, { gravity: false, keys });
  terminal.run('fangkuai play modern --plain --seed 2');
  await expect.poll(output).toContain('\x1b[?u');
  terminal.send('\x1b[?0u\x1b[?15u');
  await sees(terminal, 'Soft drop');
  await expect.poll(() => leftmost(terminal)).toBeLessThan(5);
  const start = leftmost(terminal);
  for (const [key, modifiers, moved] of [
    ['1086::106', CAPS_LOCK, 1],
    ['57400', NUM_LOCK, 2],
    ['57424', 1, 3],
    ['57418', 1, 2],
  ]) {
    strike(key, modifiers);
    await expect.poll(() => leftmost(terminal)).toBe(start - moved);
  }
  strike('1089::99', 5);
  await expect.poll(output).toContain('\x1b[?1049l');
});

for (const [variables, colours] of [
  ['TERM=foot COLORTERM=', '16'],
  ['TERM=xterm-256color COLORTERM= NO_COLOR=', '256'],
  ['TERM=tmux-256color TMUX=1 COLORTERM=truecolor', 'true'],
]) {
  test(`${variables} gives ${colours} colours`, async ({ terminal }) => {
    terminal.run(`${variables} fangkuai play modern`);
    await sees(terminal, 'Soft drop');
    expect(terminal.colouredScreen()).toMatch({ 16: /\[(4|10)[1-6]m/, 256: /48;5;/, true: /48;2;/ }[colours]);
  });
}

test('a dumb terminal is told why it cannot play, and is sent no escape sequence', async ({ terminal }) => {
  const output = recordOutput(terminal);
  terminal.run('TERM=dumb fangkuai play; echo "exit $?"');
  await expect.poll(output).toMatch(/cannot draw the game.*browser\s+exit 2/);
  expect(output()).not.toContain('\x1b[?1049h');
});

test('on Windows, Ctrl+Z sends no signal and the game goes on', async ({ terminal }) => {
  const windows = join(terminal.home, 'windows.cjs');
  writeFileSync(windows, "Object.defineProperty(process, 'platform', { value: 'win32' });");
  terminal.run(`"${process.execPath}" -r "${windows}" "${COMMAND}" play course`);
  await sees(terminal, 'Marathon');
  terminal.press('C-z p');
  await sees(terminal, 'Paused');
});

const WAYS_OUT = {
  quit: (terminal) => terminal.press('q q'),
  'Ctrl+C': (terminal) => terminal.press('C-c'),
  SIGTERM: (terminal) => process.kill(gameId(terminal), 'SIGTERM'),
  'a crash': (terminal) => process.kill(gameId(terminal), 'SIGUSR2'),
};
for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`after ${way} the terminal is as it was`, async ({ terminal }) => {
    const crash = join(terminal.home, 'crash.cjs');
    writeFileSync(crash, "process.on('SIGUSR2', () => { throw new Error('planted'); });");
    const game = `"${process.execPath}" -r "${crash}" "${COMMAND}" play`;
    terminal.run(
      `clear; echo earlier; before=$(stty -g); ${game} modern; [ "$(stty -g)" = "$before" ] && echo "same" modes`,
    );
    await sees(terminal, 'Marathon');
    leave(terminal);
    await sees(terminal, 'same modes');
    expect(terminal.tmux('capture-pane', '-p', '-e', '-S', '-')).toMatch(
      way === 'a crash' ? /earlier[\s\S]*planted/ : /earlier/,
    );
    expect(terminal.colouredScreen()).not.toContain('[48;');
    expect(terminal.ask('#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1');
  });
}

test('Ctrl+Z gives the shell back, and fg the game, paused', async ({ terminal }) => {
  terminal.run('fangkuai play course');
  await sees(terminal, 'Marathon');
  terminal.press('C-z');
  await sees(terminal, 'Stopped');
  terminal.run('fg');
  await sees(terminal, 'Paused');
  terminal.press('p');
  await sees(terminal, 'Soft drop');
});

test('a small window pauses and says what it needs, and a pause writes nothing', async ({ terminal }) => {
  terminal.run('fangkuai play pivot');
  await sees(terminal, 'Marathon');
  terminal.resize(30, 10);
  await sees(terminal, /too small\s+Needs 40 x 18/);
  terminal.resize(100, 30);
  await sees(terminal, 'Paused');
  const output = recordOutput(terminal);
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(output()).toBe('');
});

test('in Chinese the walls line up, and NO_COLOR leaves out colour', async ({ terminal }) => {
  terminal.run('NO_COLOR=1 LC_ALL= LANG=zh_CN.UTF-8 fangkuai play modern');
  await sees(terminal, '暂存');
  const walls = terminal
    .screen()
    .split('\n')
    .filter((line) => line.includes('│'));
  const columns = walls.map((line) =>
    [line.indexOf('│'), line.lastIndexOf('│')].map((at) => stringWidth(line.slice(0, at))),
  );
  expect(columns).toEqual(Array(20).fill([29, 50]));
  expect(terminal.colouredScreen()).not.toMatch(/[34]8;/);
});

test("settings are kept, and the player's own keys and rule files play", async ({ terminal }) => {
  mkdirSync(join(terminal.home, 'rules'));
  writeFileSync(join(terminal.home, 'rules', 'broken.json'), '{');
  writeFileSync(join(terminal.home, 'rules', 'mine.json'), '{"extends": "modern", "previews": 1}');
  terminal.run('fangkuai play --plain');
  await sees(terminal, /broken\.json/);
  terminal.press(`o Right ${'Down '.repeat(14)}Enter j q Up Enter`);
  await sees(terminal, /mine[\s\S]*Score/);
  terminal.press('j j j j j');
  await expect.poll(() => leftmost(terminal)).toBe(0);
  const { handling, keys } = JSON.parse(readFileSync(join(terminal.home, 'settings.json'), 'utf8'));
  expect([handling.das, keys.left]).toEqual([172, ['ArrowLeft', 'KeyJ']]);
});

test('watch pauses, seeks and changes speed', async ({ terminal }) => {
  const path = join(terminal.home, 'sprint.json');
  writeFileSync(path, replayText(tidyGame(sprintSetup(1))));
  terminal.run(`fangkuai watch "${path}"`);
  await sees(terminal, 'Space Pause');
  terminal.press('Space Home Right Right Up');
  await sees(terminal, /Space Play[\s\S]*0:10 \/ \S+ +2×/);
  terminal.press('End');
  await sees(terminal, 'Finished');
});

test('the computer can be watched and played, and the match verifies', async ({ terminal }) => {
  terminal.run('fangkuai play');
  await sees(terminal, 'Versus');
  terminal.press('w');
  await sees(terminal, /Pieces.*\n +[3-9] /);
  terminal.press('q v');
  await sees(terminal, 'Opponent');
  terminal.press('Down Down Right Left Enter');
  await sees(terminal, 'Rabbit (computer)');
  await expect(() => {
    topOut(terminal);
    expect(terminal.screen()).toContain('You lose');
  }).toPass();
  terminal.press('C-c');
  await sees(terminal, 'The match is saved');
  expect(fangkuai(['scores', '--all'], { env: { FANGKUAI_HOME: terminal.home } }).stdout).toMatch(/Versus +0–1/);
  const path = JSON.parse(fangkuai(['scores', '--all', '--json'], { env: { FANGKUAI_HOME: terminal.home } }).stdout)
    .games[0].replay;
  expect(fangkuai(['verify', path]).stdout).toContain('Player 0–1 Rabbit (computer)');
  terminal.run(`clear; fangkuai watch "${path}"`);
  await sees(terminal, 'Player');
  terminal.press('End');
  await sees(terminal, /Lost.*Won/);
});

test('no game displaces a saved one, and each is continued or given up on purpose', async ({ terminal }) => {
  terminal.run('fangkuai play nes');
  await sees(terminal, 'NES');
  terminal.press('Left q');
  await sees(terminal, /Continue +NES/);
  terminal.press('v');
  await sees(terminal, 'Opponent');
  terminal.press('Enter');
  await sees(terminal, '(computer)');
  terminal.press('Left C-c');
  await sees(terminal, 'Your game is saved');
  terminal.run('clear; fangkuai play');
  await sees(terminal, /Continue +Modern · Versus/);
  terminal.press('u');
  await sees(terminal, /› Modern · Versus.*\n +NES · Marathon/);
  terminal.press('Down d y');
  await sees(terminal, 'Unfinished games (1)');
  terminal.press('Enter');
  await sees(terminal, 'Paused');
  terminal.press('Enter');
  await expect(() => {
    topOut(terminal);
    expect(terminal.screen()).toContain('You lose');
  }).toPass();
  await expect.poll(() => readdirSync(terminal.home).filter((file) => file.startsWith('saved-game'))).toEqual([]);
});

test('a game outlives kill -9, and no second terminal takes it while it is played', async ({ terminal }) => {
  const saves = () => readdirSync(terminal.home).filter((file) => /^saved-game.*json$/.test(file));
  const savedPieces = () =>
    saves().map((file) => JSON.parse(readFileSync(join(terminal.home, file), 'utf8')).result.pieces);
  terminal.run('fangkuai play course');
  await sees(terminal, 'Course');
  terminal.press('Space Left Left Space');
  await expect.poll(savedPieces).toEqual([2]);

  const second = openTerminal({ env: { FANGKUAI_HOME: terminal.home } });
  second.run('fangkuai play');
  await sees(second, 'Settings');
  const menu = second.screen();
  second.close();
  expect(menu).not.toContain('Continue');

  process.kill(gameId(terminal), 'SIGKILL');
  await expect.poll(() => terminal.ask('#{pane_current_command}')).toBe('bash');
  terminal.run('reset; fangkuai play');
  await sees(terminal, /Continue +Course/);
  terminal.press('c');
  await sees(terminal, 'Paused');
  expect(savedPieces()).toEqual([2]);
});

test('in the settings, Esc cancels a key capture and the player can be changed', async ({ terminal }) => {
  terminal.run('fangkuai play');
  await sees(terminal, 'Settings');
  terminal.press('o Up Up Up Enter');
  await sees(terminal, 'Press a key');
  terminal.press('Escape');
  await sees(terminal, /› Retry +R *\n/);
  terminal.press('Down Enter');
  terminal.type('Mei');
  terminal.press('Enter');
  await sees(terminal, /Player +Mei/);
});

test('a move key does not quit a result, which loses its rank with its game', async ({ terminal }) => {
  giveSettings(terminal, { name: 'Mei', keys: { ...DEFAULT_SETTINGS.keys, flip: ['KeyQ'] } });
  terminal.run('fangkuai play modern');
  await sees(terminal, '0/150');
  topOut(terminal);
  await sees(terminal, /Your first record here[\s\S]*Esc Quit/);
  terminal.press('q h');
  await sees(terminal, /1 +Mei/);
  terminal.press('d y');
  await sees(terminal, 'No ranked games');
  terminal.press('Escape');
  await sees(terminal, 'Game over');
  await expect.poll(terminal.screen).not.toContain('first record');
});

test('a direction pressed in a pause and still held acts after the countdown', async ({ terminal }) => {
  giveSettings(terminal, { gravity: false });
  terminal.run('fangkuai play modern --plain --seed 2');
  await expect.poll(() => leftmost(terminal)).toBeLessThan(9);
  terminal.send('\x1b[?0u');
  terminal.send('\x1b[?15u\x1b[112u\x1b[112;1:3u');
  await sees(terminal, 'Paused');
  terminal.send('\x1b[D\x1b[112u\x1b[112;1:3u');
  await expect.poll(() => leftmost(terminal)).toBe(0);
});

test('play takes a level, and its field grows with the window', async ({ terminal }) => {
  terminal.run('fangkuai play nes --level 7');
  await sees(terminal, /Level.*\n +7 /);
  await sees(terminal, /╰─{20}╯/);
  terminal.resize(120, 44);
  await sees(terminal, /╰─{40}╯/);
});

test('handling can be typed in frames', async ({ terminal }) => {
  terminal.run('fangkuai play');
  await sees(terminal, 'Settings');
  terminal.press('o');
  await sees(terminal, '167 ms');
  terminal.press('9 9 f Enter');
  await sees(terminal, 'Type 1 to 500 ms');
  terminal.press('C-u 6 f Enter');
  await sees(terminal, '100 ms');
});

test('a game stays with whoever started it, and another name is asked about', async ({ terminal }) => {
  giveSettings(terminal, { name: 'Mei' });
  terminal.run('fangkuai play modern');
  await sees(terminal, 'Score');
  terminal.press('Space q');
  await sees(terminal, /C +Continue/);
  expect(terminal.screen()).not.toContain('Player');
  terminal.press('n Down Enter T o m Enter');
  await sees(terminal, /Who is Tom\?[\s\S]*Another person\s+A new name for me, Mei/);
  terminal.press('Enter');
  await sees(terminal, 'N Player: Tom');
  expect(terminal.screen()).not.toMatch(/C +Continue/);
  terminal.press('u');
  await sees(terminal, '› Mei · ');
  terminal.press('Enter');
  await sees(terminal, 'Paused');
  terminal.press('Enter');
  await expect.poll(() => topOut(terminal) ?? terminal.screen(), { timeout: 15_000 }).toContain('Mei’s game');
  const games = () =>
    JSON.parse(fangkuai(['scores', '--all', '--json'], { env: { FANGKUAI_HOME: terminal.home } }).stdout).games;
  await expect.poll(games).toMatchObject([{ name: 'Mei' }]);
});
