export const terminalProblems = {
  noTerminalIn: () => 'this needs a terminal, and standard input is not one',
  noTerminalOut: () => 'this needs a terminal, and standard output is not one',
  openElsewhere: () => 'another terminal has taken that game',
  dumbTerminal: () =>
    'this terminal cannot draw the game (TERM is "dumb"); use another, or run fangkuai to play in a browser',
};
