import { constants } from 'node:os';
import { terminalProblem } from '../i18n/problems/terminal.ts';
import { App, type AppOptions, type View } from './app.ts';
import { printable } from './screen/text.ts';

/** Takes over the terminal with these views, the last on top, and gives it back however the process ends. */
export function launch(options: AppOptions, createViews: (app: App) => View[]): void {
  if (!process.stdin.isTTY) throw terminalProblem.noTerminalIn();
  if (!process.stdout.isTTY) throw terminalProblem.noTerminalOut();
  if (process.env.TERM === 'dumb') throw terminalProblem.dumbTerminal();
  const app = new App(options);
  const views = createViews(app);

  // Before Node prints the error, or that would vanish with the alternate screen.
  process.on('uncaughtExceptionMonitor', () => app.quit());
  process.on('exit', () => {
    app.quit();
    for (const line of app.exitMessages) process.stderr.write(`${printable(line)}\n`);
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      app.quit();
    });
  }
  process.stdin.on('end', () => app.quit()).on('error', () => app.quit());
  // Windows has no job control, and sending the signal there throws.
  if (process.platform !== 'win32') allowSuspending(app);

  app.terminal.open();
  app.open(...views);
}

function allowSuspending(app: App): void {
  process.on('SIGTSTP', function suspend() {
    app.pause();
    app.terminal.close();
    // With no listener the signal stops the whole job, `npm` included, and this line returns on `fg`.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    app.terminal.open();
    app.refresh();
  });
}
