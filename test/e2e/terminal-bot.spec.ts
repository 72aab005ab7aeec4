import { expect, test } from '@playwright/test';
import { COMMAND } from '../support/command.ts';
import { openTerminal } from '../support/tmux.ts';

test('a protocol bot is the terminal’s opponent, and the computer stands in when it is not running', async () => {
  const terminal = openTerminal({ width: 100 });
  const sees = (text) => expect.poll(terminal.screen, { timeout: 20_000 }).toMatch(text);
  try {
    terminal.run(`fangkuai play --against '"${process.execPath}" "${COMMAND}" tbp --think 0' --think 500`);
    await sees(/node fangkuai/);
    await sees(/0\.00 +╰.*╯ +\d:\d\d +(?!0\.00)\d+\.\d\d/);
    terminal.press('Left Escape');
    await sees(/Paused/);
    terminal.press('C-c');
    await sees(/\$ *$/m);
    terminal.run('fangkuai play');
    await sees(/Continue/);
    terminal.press('c');
    await sees(/is not running, so the computer has its seat/);
  } finally {
    terminal.close();
  }
});
