/** All of `--help`. A command's `notes` follow its options. */
export const usage = {
  headings: { 'Usage:': 'Usage:', 'Arguments:': 'Arguments:', 'Options:': 'Options:', 'Commands:': 'Commands:' },
  /** The names in angle and square brackets. */
  // biome-ignore format: a table
  placeholders: {
    options: 'options', command: 'command', language: 'language', number: 'number', address: 'address',
    rules: 'rules', mode: 'mode', n: 'n', ms: 'ms', file: 'file', text: 'text', queue: 'queue', rows: 'rows',
    url: 'url', id: 'id', pattern: 'pattern', lines: 'lines', other: 'other',
    code: 'code', name: 'name', level: 'level', bot: 'bot', folder: 'folder', path: 'path',
  },
  withDefault: (description: string, value: string) => `${description} (default: ${value})`,
  about: 'Fangkuai (方块): falling blocks, in the browser and the terminal.',
  version: 'print the version number',
  help: 'show the help for a command',
  lang: (languages: readonly string[]) => `one of ${languages.join(', ')} (default: from the locale)`,
  rulesArgument: "a rule set's name, or the path of a rule file",
  replayArgument: 'the replay of a game or a match',
  botArgument: 'a level from 1 to 5, a .js or .mjs file, or a command that speaks the Tetris Bot Protocol',
  trust: 'on a system that cannot confine a bot, run it unconfined without asking',
  allowRead: 'let bots read this file or folder too; may be repeated',
  seed: 'fix the order of the pieces',
  think: 'the most time to think about a piece, up to 60000',
  plain: 'draw with stars and dots, in ASCII and without colour',
  serve: {
    port: 'the port to serve on; 0 picks a free one',
    host: 'the address to serve on',
    noOpen: 'do not open a browser',
    notes: `
With no command, fangkuai serves the game and opens it in a browser.

Examples:
  fangkuai                  play in the browser
  fangkuai --host 0.0.0.0   let a phone on the same network play too
  fangkuai play             play in the terminal`,
  },
  host: {
    about: 'serve the game with rooms, so that people can play together',
    database: 'keep the shared hall of fame in PostgreSQL, not in the data folder',
    tasks: {
      'remove-entry': 'remove a game from the shared hall of fame, by the ID that "scores --from" lists',
      'remove-player': 'remove a player and all their records, by their ID or that of one of their games',
      backup: "write all the host's records to one file; it may be running",
      restore: 'read a backup into an empty database',
    },
    redis: 'share rooms with other host processes through this Redis',
    publicAddress: 'HOST:PORT at which players reach this process',
    trustProxy: 'believe X-Forwarded-For from these addresses or subnets, separated by commas',
    notes: `
It prints a link and a QR code. It needs nothing else: no Redis, no database server, no HTTPS.

Examples:
  fangkuai host                              for everyone on this network
  fangkuai host --bind 127.0.0.1 --no-open   behind a proxy on this machine
  fangkuai host backup host-backup.db`,
  },
  join: {
    about: "play or watch in a host's room, from the terminal",
    address: "the host's address, or a room's link",
    code: "the room's code; with none, a room is made",
    name: 'the name that the others see',
    watch: 'watch, and take no seat',
    firstTo: 'the rounds to win, in a room that is made (default: 2)',
    bot: 'let a bot play one match, with no screen: a level, a file or a command, as in arena',
    startAt: 'with --bot: start when this many seats are taken (default: 2)',
    replay: "with --bot: write the match's replay to this file",
    json: 'with --bot: print the room and the result as two lines of JSON',
    notes: `
Examples:
  fangkuai join 192.168.1.5:7410 --name Lin       make a room
  fangkuai join 192.168.1.5:7410 K7MPX --watch    watch in one
  fangkuai join 192.168.1.5:7410 K7MPX --bot 3    send the computer
  fangkuai join 192.168.1.5:7410 --bot bot.js     make a room for your own bot`,
  },
  play: {
    about: 'play in the terminal',
    level: 'the level to start on',
    against: 'play a match against a bot: a level, a file or a command, as in arena',
    notes: `
Examples:
  fangkuai play                          the menu, where a game that you quit can be continued
  fangkuai play course                   start at once
  fangkuai play modern --mode sprint     forty lines against the clock
  fangkuai play nes --level 18           start on a higher level
  fangkuai play --against bot.js         a match against your own bot
  fangkuai play narrow.json --seed 7     your own rules, with the same pieces every time`,
  },
  watch: {
    about: 'show a replay in the terminal',
    notes: `
Space pauses, Left and Right seek, Up and Down change the speed, and "," and "." step by a piece.

Examples:
  fangkuai watch sprint.json             a replay from the browser, or from "fangkuai scores replay"
  fangkuai watch match.json --plain`,
  },
  verify: {
    about: 'play a replay through, and check its stated result',
    notes: `
Exits with 0 if the replay's stated result is the real one, 1 if it is not, and 2 if the file cannot be read.

Example:
  fangkuai verify sprint.json`,
  },
  scores: {
    about: 'show the hall of fame; import and export games',
    all: 'list every game, newest first',
    json: 'print JSON',
    csv: 'print every game as CSV, for a spreadsheet',
    from: "show a host's shared hall of fame",
    import: 'verify games, and add those that are new; exits with 1 if any is refused',
    importFile: "exports, replays, or folders of them; a replay's player is named by its file",
    submit: "send a replay to a host's hall of fame; exits with 1 if its result is false",
    address: "the host's address",
    replayFile: 'a replay file',
    export: 'write every game, with its replay, as one file',
    outputFile: 'where to write it (default: standard output)',
    replay: 'write out the replay of one game',
    id: 'as the hall of fame lists it',
    notes: `
Games are kept in your data folder, or in FANGKUAI_HOME if that is set.

Examples:
  fangkuai scores                                  the top ten of every rule set and mode
  fangkuai scores --all                            every game, newest first
  fangkuai scores import fangkuai-scores.json      merge in the games exported from a browser
  fangkuai scores import homework/                 every replay and export in a folder
  fangkuai scores --csv > results.csv
  fangkuai scores --from 192.168.1.5:7410
  fangkuai scores submit 192.168.1.5:7410 best.json --name Lin
  fangkuai scores export backup.json
  fangkuai scores replay 3fa91c07b2de best.json    write out one game's replay`,
  },
  rules: {
    about: 'list the rule sets, show one in full, or compare two',
    other: 'a second rule set, to compare with the first',
    json: 'print a rule file, or with no set named, an array of them',
    notes: `
A rule file is JSON, and may be as short as this:
  {"extends": "modern", "name": "narrow", "field": {"width": 6}}

Examples:
  fangkuai rules                           list the built-in sets
  fangkuai rules nes                       show every part of one
  fangkuai rules tetrix course             show how two differ
  fangkuai rules narrow.json               check a rule file, and show what it comes to
  fangkuai rules nes --json > mine.json    write a set out in full, to edit`,
  },
  run: {
    about: 'play the scenarios in a JSON file',
    file: 'one scenario, or an array of them',
    json: 'print each result as a line of JSON',
    notes: `
A scenario plays moves on a board with no clock. FILE holds one, or an array of them:
  {"rules": "modern", "board": ["XXX....XXX"], "queue": "IT", "moves": "drop", "expect": {"lines": 1}}

Moves: left, right, cw, ccw, flip, down, fall, drop, hold; left*3 repeats one.
Limits: 10 MB and 5,000,000 moves a file, 10,000 repeats a move, 100,000 pieces a queue.

Examples:
  fangkuai run puzzle.json          draw each board, and exit with 1 if an "expect" is not met
  fangkuai run puzzle.json --json   print one line of JSON for each`,
  },
  bot: {
    about: 'let the computer play an endless game',
    pieces: 'stop after this many, up to 1000000',
    nodes: 'in place of a time, how many placements to weigh for each piece',
    gravity: "play against the rule set's gravity",
    level: "start the game at this level (default: the rule set's lowest)",
    replay: 'save the game as a replay',
    json: 'print the result as JSON',
    notes: `
Examples:
  fangkuai bot                                  400 pieces of modern
  fangkuai bot console --pieces 100000 --json   a long game, for a script
  fangkuai bot nes --gravity --pieces 1000      how far it gets against the clock
  fangkuai bot --seed 1 --nodes 20000 --replay game.json
                                                the same game every time, kept for "fangkuai watch"`,
  },
  arena: {
    about: 'play bots against each other, or through the same solo games, and rank them',
    games: 'how many games each pair plays, or each bot alone',
    pieces: 'play solo games of this many pieces, and not matches',
    replays: 'write a replay of every game into this folder',
    csv: 'print the result as CSV, for a spreadsheet',
    notes: `
A bot that crashes, hangs, runs out of memory or plays an illegal move forfeits that game, and the rest go on.
A bot is confined: it can read its own files and what it imports, and none of yours.

Examples:
  fangkuai arena bot.js 2 --replays games     your bot against level 2
  fangkuai arena "python3 bot.py" 3           a command goes in quotes
  fangkuai arena class/*.js --pieces 500 --rules course --csv > results.csv`,
  },
  tbp: {
    about: 'let another game use the computer player, over the Tetris Bot Protocol',
    notes: `
A game starts this command and exchanges JSON messages with it, one a line, on standard input and output.
A line that cannot be used is reported on standard error, and the next is read.

Example:
  echo '{"type":"rules"}' | fangkuai tbp`,
  },
  perft: {
    about: "count the sequences of placements of a queue, under modern's rules without hold or half turns",
    queue: 'up to 8 pieces, such as IOLJ',
    board: 'the rows to start from, top first, joined by /',
    notes: `
Examples:
  fangkuai perft IOLJ
  fangkuai perft TI --board XXX...XXXX/XXXX.XXXXX`,
  },
  solve: {
    about: 'find a perfect clear, or the chance of one',
    pattern: 'a queue such as TIO, or a pattern such as "T,*p4"',
    board: 'rows, top first, joined by "/" (default: empty)',
    height: 'the lines to clear (default: 4 if that fits, or else the fewest)',
    fumen: 'print the solution as a fumen; with text, also read the board from that fumen',
    page: 'the page of that fumen to read, from 1 (default: 1)',
    all: 'list every solution, the fewest that cover the pattern, and the queues that fail',
    json: 'print {"solved": N, "total": N}',
    notes: `
For one queue it draws a solution, and for a pattern it gives the chance of one. The rules are
modern's, with hold and without half turns.

A pattern is parts joined by commas: T is that piece, * any piece, [SZL] any of those and [^T] any
but those. After them, p4 is every ordering of four different ones, and ! of them all. TIO means T,I,O.
";" joins patterns of one length. This is solution-finder's syntax.
Limits: a height of 8, 15 pieces to place, and 1,000,000 queues; with --all, 10 pieces and 100,000 queues.

Examples:
  fangkuai solve TILJSZOTILJ
  fangkuai solve '*p4' --board XXX....XXX/XXX....XXX/XXX....XXX --height 3
  fangkuai solve '*p4' --board XXX....XXX/XXX....XXX/XXX....XXX --all
  fangkuai solve TILJSZOTILJ --fumen                print the solution as a fumen
  fangkuai solve '*p3' --fumen 'v115@RhF8DeF8NeAgH'   take the board from a fumen`,
  },
  fumen: {
    about: 'show the pages of a fumen',
    text: 'a fumen, or a link to one',
    json: 'print {"pages": [{"board": [...]}]}',
    notes: `
TEXT is a fumen (v115 or v110) or any link that holds one, of at most 30,000 characters.
Each page is drawn with its stack in capitals and its piece in small letters.

Examples:
  fangkuai fumen 'v115@RhF8DeF8NeAgH'
  fangkuai fumen 'https://fumen.zui.jp/?v115@RhF8DeF8NeAgH' --json`,
  },
};
