import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { COMMAND, scratchFolder } from './command.ts';

/** A real terminal with a shell in it, on a tmux server of its own. `fangkuai` there is the built command. */
export function openTerminal({ width = 80, height = 24, env = {} } = {}) {
  const home = env.FANGKUAI_HOME ?? scratchFolder();
  const socket = join(scratchFolder(), 'tmux');
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...args], { encoding: 'utf8' });
  const variables = {
    PATH: process.env.PATH,
    LC_ALL: 'C.UTF-8',
    TERM: 'xterm-256color',
    COLORTERM: 'truecolor',
    PS1: '$ ',
  };
  const settings = Object.entries({ ...variables, FANGKUAI_HOME: home, ...env }).map((pair) => pair.join('='));
  tmux('new-session', '-d', '-x', String(width), '-y', String(height), 'env', '-i', ...settings, 'bash', '--norc');
  const terminal = {
    home,
    tmux,
    /** Keys by tmux's names, with spaces between. */
    press: (keys) => void tmux('send-keys', ...keys.split(' ')),
    type: (text) => void tmux('send-keys', '-l', '--', text),
    /** Sends bytes as the terminal itself would. */
    send: (text) => void tmux('send-keys', '-H', ...Buffer.from(text).toString('hex').match(/../g)),
    run(line) {
      terminal.type(line);
      terminal.press('Enter');
    },
    screen: () => tmux('capture-pane', '-p'),
    colouredScreen: () => tmux('capture-pane', '-p', '-e', '-N'),
    ask: (format) => tmux('display-message', '-p', format).trim(),
    resize: (columns, lines) => void tmux('resize-window', '-x', String(columns), '-y', String(lines)),
    close: () => void tmux('kill-server'),
  };
  terminal.run(`alias fangkuai='"${process.execPath}" "${COMMAND}"'; clear`);
  return terminal;
}
