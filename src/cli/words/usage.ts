import { defineWords } from '../../i18n/language.ts';

/** All of `--help`. A command's `notes` follow its options. */
export const usageWords = defineWords({
  en: {
    headings: { 'Usage:': 'Usage:', 'Arguments:': 'Arguments:', 'Options:': 'Options:', 'Commands:': 'Commands:' },
    /** The names in angle and square brackets. */
    // biome-ignore format: a table
    placeholders: {
    options: 'options', command: 'command', language: 'language', number: 'number', address: 'address',
    rules: 'rules', theme: 'theme', mode: 'mode', n: 'n', ms: 'ms', file: 'file', text: 'text', queue: 'queue', rows: 'rows',
    url: 'url', id: 'id', pattern: 'pattern', lines: 'lines', other: 'other', format: 'format', program: 'program',
    preset: 'preset',
    code: 'code', name: 'name', level: 'level', bot: 'bot', folder: 'folder', path: 'path',
  },
    withDefault: (description: string, value: string) => `${description} (default: ${value})`,
    about: 'Fangkuai (方块): falling blocks, in the browser and the terminal.',
    version: 'print the version number',
    help: 'show the help for a command',
    lang: (languages: readonly string[]) => `one of ${languages.join(', ')} (default: from the locale)`,
    rulesArgument: "a rule set's name, or the path of a rule file",
    replayArgument: 'the replay of a game or a match',
    botArgument: 'a level from 1 to 5, a source file, a folder, a .zip, an executable, or a command in quotes',
    protocol: 'what an executable or a command speaks: tbp, the Tetris Bot Protocol (the default), or text',
    xlsx: 'also write the result to this Excel file',
    trust: 'on a system that cannot confine a program, run it unconfined without asking',
    allowRead: 'let the programs read this file or folder too; may be repeated',
    seed: 'fix the order of the pieces',
    battle: 'the preset of a battle: standard, charged or brawl',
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
      quick: 'quick play: a battle with whoever is waiting, or else the computer',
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
    puzzle: {
      about: 'play rated puzzles, or print one',
      seed: 'the same seed and theme always give the same puzzle',
      json: 'print one puzzle as a scenario, with the moves that solve it',
      notes: `
A puzzle that you choose by seed or theme does not change your rating.

Examples:
  fangkuai puzzle                                  play at your rating
  fangkuai puzzle --seed 7 --theme dig --json > dig.json
  fangkuai run dig.json                            play its answer, and check the goal`,
    },
    run: {
      about: 'play the scenarios in a JSON file',
      file: 'one scenario, or an array of them; - reads standard input',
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
      format: 'round-robin, knockout or swiss',
      rounds: 'how many rounds a Swiss has',
      trace: 'show all that each bot reads and answers, on standard error',
      pieces: 'play solo games of this many pieces, and not matches',
      replays: 'write a replay of every game into this folder',
      csv: 'print the result as CSV, for a spreadsheet',
      notes: `
A bot that crashes, hangs, runs out of memory or plays an illegal move forfeits that game, and the rest go on.
A bot is confined: it can read its own files and what it imports, and none of yours.

Examples:
  fangkuai arena bot.js 2 --replays games     your bot against level 2
  fangkuai arena "python3 bot.py" 3           a command goes in quotes
  fangkuai arena class/* --format knockout    a level match goes to fewer forfeits, more attack, more lines, then the first given
  fangkuai arena class/* --pieces 500 --rules course --xlsx results.xlsx`,
    },
    check: {
      about: 'mark students’ own games, by playing cases through each and comparing with the engine',
      program: 'a source file, a folder, a .zip, an executable, or a command in quotes',
      seed: 'fix the cases, so that the marks can be had again',
      notes: `
A program that does not compile, crashes or hangs gets a row that says so, and the rest go on.
Programs are confined: each can read its own files, and none of yours. The exit code is 0 if every mark is 100.

Examples:
  fangkuai check course game.c                       one program, with its shortest failing case
  fangkuai check course class/* --xlsx marks.xlsx    a whole class`,
    },
    assignment: {
      about: 'write a handout, sample cases and starters for students who are to program a rule set',
      folder: 'where to write them; no file is ever written over',
      notes: `
Examples:
  fangkuai assignment course homework
  fangkuai assignment my-rules.json homework --lang zh`,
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
  },
  zh: {
    headings: { 'Usage:': '用法：', 'Arguments:': '参数：', 'Options:': '选项：', 'Commands:': '命令：' },
    // biome-ignore format: a table
    placeholders: {
    options: '选项', command: '命令', language: '语言', number: '数字', address: '地址',
    rules: '规则', theme: '主题', mode: '模式', n: '数字', ms: '毫秒', file: '文件', text: '文本', queue: '序列', rows: '各行',
    url: '网址', id: '编号', pattern: '模式', lines: '行数', other: '另一套规则', format: '赛制', program: '程序',
    preset: '预设',
    code: '房间码', name: '名字', level: '等级', bot: '机器人', folder: '文件夹', path: '路径',
  },
    withDefault: (description, value) => `${description}（默认：${value}）`,
    about: '方块（Fangkuai）：在浏览器和终端里玩的下落方块游戏。',
    version: '显示版本号',
    help: '显示命令的帮助',
    lang: (languages) => `可选 ${languages.join('、')}（默认跟随系统语言）`,
    rulesArgument: '规则的名称，或规则文件的路径',
    replayArgument: '单人对局或对战的回放',
    botArgument: '1 到 5 的等级、源文件、文件夹、.zip、可执行文件，或加引号的命令',
    protocol: '可执行文件或命令使用的协议：tbp 即 Tetris Bot Protocol（默认），或 text',
    xlsx: '同时把结果写入这个 Excel 文件',
    trust: '在无法隔离程序的系统上，不询问就直接运行',
    allowRead: '允许这些程序也读取这个文件或文件夹；可以多次给出',
    seed: '固定出块顺序',
    battle: '对战的预设：standard、charged 或 brawl',
    think: '每块最多思考多久，上限 60000',
    plain: '用星号和句点绘制，只用 ASCII，不带颜色',
    serve: {
      port: '监听的端口，0 表示任选空闲端口',
      host: '监听的地址',
      noOpen: '不打开浏览器',
      notes: `
不带命令时，fangkuai 会启动游戏并在浏览器里打开。

示例：
  fangkuai                  在浏览器里玩
  fangkuai --host 0.0.0.0   让同一网络里的手机也能玩
  fangkuai play             在终端里玩`,
    },
    host: {
      about: '启动带房间的主机，让大家一起玩',
      database: '把共享英雄榜存到 PostgreSQL，而不是数据目录',
      tasks: {
        'remove-entry': '按“scores --from”列出的编号，从共享英雄榜删除一局',
        'remove-player': '按玩家的编号或其任意一局的编号，删除这位玩家及其全部记录',
        backup: '把主机的全部记录写成一个文件；主机可以正在运行',
        restore: '把备份读入空的数据库',
      },
      redis: '通过这个 Redis 与其他主机进程共享房间',
      publicAddress: '玩家访问本进程所用的“主机:端口”',
      trustProxy: '信任来自这些地址或子网的 X-Forwarded-For，用逗号分隔',
      notes: `
它会打印链接和二维码。不需要别的东西：不用 Redis，不用数据库服务器，也不用 HTTPS。

示例：
  fangkuai host                              供同一网络的所有人使用
  fangkuai host --bind 127.0.0.1 --no-open   放在本机的反向代理后面
  fangkuai host backup host-backup.db`,
    },
    join: {
      about: '在终端里加入主机上的房间，对战或观战',
      address: '主机的地址，或房间链接',
      code: '房间码；不写则新建一个房间',
      name: '别人看到的名字',
      watch: '只观战，不占座位',
      quick: '快速开始：和正在等待的人对战，没人就先和电脑打',
      firstTo: '新建房间时，先赢几局获胜（默认：2）',
      bot: '让机器人打一场，不显示画面：等级、文件或命令，与 arena 相同',
      startAt: '配合 --bot：坐满这么多人就开始（默认：2）',
      replay: '配合 --bot：把比赛回放写入这个文件',
      json: '配合 --bot：用两行 JSON 输出房间和结果',
      notes: `
示例：
  fangkuai join 192.168.1.5:7410 --name Lin       新建房间
  fangkuai join 192.168.1.5:7410 K7MPX --watch    观战
  fangkuai join 192.168.1.5:7410 K7MPX --bot 3    让电脑上场
  fangkuai join 192.168.1.5:7410 --bot bot.js     给自己的机器人开一个房间`,
    },
    play: {
      about: '在终端里玩',
      level: '起始等级',
      against: '与机器人对战：等级、文件或命令，与 arena 相同',
      notes: `
示例：
  fangkuai play                          打开菜单，可以继续上次退出的对局
  fangkuai play course                   直接开始
  fangkuai play modern --mode sprint     竞速 40 行
  fangkuai play nes --level 18           从更高的等级开始
  fangkuai play --against bot.js         与自己的机器人对战
  fangkuai play narrow.json --seed 7     用自己的规则，每次出块顺序相同`,
    },
    watch: {
      about: '在终端里看回放',
      notes: `
空格暂停，左右键快退快进，上下键调速，“,”和“.”逐块后退、前进。

示例：
  fangkuai watch sprint.json             回放来自浏览器或 "fangkuai scores replay"
  fangkuai watch match.json --plain`,
    },
    verify: {
      about: '重演一份回放，核对它所写的成绩',
      notes: `
成绩属实时退出码为 0，不符时为 1，文件无法读取时为 2。

示例：
  fangkuai verify sprint.json`,
    },
    scores: {
      about: '查看英雄榜，导入、导出对局',
      all: '列出所有对局，最新的在前',
      json: '输出 JSON',
      import: '校验并导入新的对局；有对局被拒绝时退出码为 1',
      importFile: '导出文件、回放，或装着它们的文件夹；回放的玩家名取自文件名',
      csv: '把所有对局输出为 CSV，供电子表格使用',
      from: '查看一台主机的共享英雄榜',
      submit: '把回放提交到主机的英雄榜；结果不实时退出码为 1',
      address: '主机的地址',
      replayFile: '回放文件',
      export: '把所有对局连同回放写成一个文件',
      outputFile: '写到哪里（默认：标准输出）',
      replay: '导出一局的回放',
      id: '英雄榜里列出的对局编号',
      notes: `
对局保存在你的数据文件夹里；设置了 FANGKUAI_HOME 时则保存在那里。

示例：
  fangkuai scores                                  每种规则和模式的前十名
  fangkuai scores --all                            所有对局，最新的在前
  fangkuai scores import fangkuai-scores.json      并入从浏览器导出的对局
  fangkuai scores import homework/                 导入文件夹里的所有回放和导出文件
  fangkuai scores --csv > results.csv
  fangkuai scores --from 192.168.1.5:7410
  fangkuai scores submit 192.168.1.5:7410 best.json --name 小林
  fangkuai scores export backup.json
  fangkuai scores replay 3fa91c07b2de best.json    导出一局的回放`,
    },
    rules: {
      about: '列出所有规则、完整显示一套，或对比两套',
      other: '用来对比的第二套规则',
      json: '输出规则文件；未指定规则时输出全部规则的数组',
      notes: `
规则文件是 JSON，可以短到只有一行：
  {"extends": "modern", "name": "narrow", "field": {"width": 6}}

示例：
  fangkuai rules                           列出内置规则
  fangkuai rules nes                       显示一套规则的每一项
  fangkuai rules tetrix course             对比两套规则
  fangkuai rules narrow.json               检查规则文件，并显示最终的规则
  fangkuai rules nes --json > mine.json    完整写出一套规则，以便修改`,
    },
    puzzle: {
      about: '做计分的谜题，或输出一道题',
      seed: '种子和主题相同，题目就相同',
      json: '把一道题连同解法输出为场景',
      notes: `
用种子或主题指定的题目不影响你的等级分。

示例：
  fangkuai puzzle                                  按你的等级分出题
  fangkuai puzzle --seed 7 --theme dig --json > dig.json
  fangkuai run dig.json                            执行它的答案，并检查目标`,
    },
    run: {
      about: '运行 JSON 文件里的场景',
      file: '一个场景，或场景的数组；- 表示从标准输入读取',
      json: '每个结果输出一行 JSON',
      notes: `
场景是在不计时的场地上执行的一串操作。文件里可以是一个场景，也可以是数组：
  {"rules": "modern", "board": ["XXX....XXX"], "queue": "IT", "moves": "drop", "expect": {"lines": 1}}

操作：left、right、cw、ccw、flip、down、fall、drop、hold；left*3 表示重复三次。
上限：每个文件 10 MB、5,000,000 次操作，每个操作重复 10,000 次，每个序列 100,000 块。

示例：
  fangkuai run puzzle.json          画出每个场地；不符合 "expect" 时退出码为 1
  fangkuai run puzzle.json --json   每个场景输出一行 JSON`,
    },
    bot: {
      about: '让电脑玩一局无尽模式',
      pieces: '放完这么多块就停，上限 1000000',
      nodes: '不限时间，改为限定每块评估多少个落点',
      gravity: '按规则的重力来玩',
      level: '从这个等级开始（默认：规则的最低等级）',
      replay: '把这一局保存为回放',
      json: '以 JSON 输出结果',
      notes: `
示例：
  fangkuai bot                                  用 modern 规则玩 400 块
  fangkuai bot console --pieces 100000 --json   玩很长的一局，供脚本读取
  fangkuai bot nes --gravity --pieces 1000      看它在重力下能坚持多久
  fangkuai bot --seed 1 --nodes 20000 --replay game.json
                                                每次都是同一局，可用 "fangkuai watch" 观看`,
    },
    arena: {
      about: '让机器人互相对战，或各自玩相同的单人对局，并排出名次',
      games: '每两个机器人对战的局数，或各自单独玩的局数',
      format: 'round-robin（循环赛）、knockout（淘汰赛）或 swiss（瑞士制）',
      rounds: '瑞士制的轮数',
      trace: '在标准错误上显示每个机器人读到和回答的全部内容',
      pieces: '不对战，改玩这么多块的单人对局',
      replays: '把每一局的回放写入这个文件夹',
      csv: '以 CSV 输出结果，供电子表格使用',
      notes: `
机器人崩溃、卡住、耗尽内存或走出不合法的一步，该局判负，其余照常进行。
机器人是隔离运行的：它能读自己的文件和它导入的内容，读不到你的文件。

示例：
  fangkuai arena bot.js 2 --replays games     你的机器人对战 2 级电脑
  fangkuai arena "python3 bot.py" 3           命令要加引号
  fangkuai arena class/* --format knockout    打平时依次比较：判负少、攻击多、行数多、先给出
  fangkuai arena class/* --pieces 500 --rules course --xlsx results.xlsx`,
    },
    check: {
      about: '批改学生自己写的游戏：让每个程序运行用例，并与引擎比较',
      program: '源文件、文件夹、.zip、可执行文件，或加引号的命令',
      seed: '固定用例，以便再次得到同样的成绩',
      notes: `
编译失败、崩溃或卡住的程序会在它那一行注明原因，其余照常批改。
程序是隔离运行的：它能读自己的文件，读不到你的文件。所有成绩都是 100 时，退出码为 0。

示例：
  fangkuai check course game.c                       一个程序，并给出最短的出错用例
  fangkuai check course class/* --xlsx marks.xlsx    全班`,
    },
    assignment: {
      about: '生成作业讲义、样例和起始代码，让学生编程实现一套规则',
      folder: '写到哪个文件夹；绝不覆盖已有文件',
      notes: `
示例：
  fangkuai assignment course homework
  fangkuai assignment my-rules.json homework --lang zh`,
    },
    tbp: {
      about: '通过 Tetris Bot Protocol 供其他游戏调用电脑玩家',
      notes: `
其他游戏启动本命令后，通过标准输入输出与它交换 JSON 消息，每行一条。
无法处理的行会报告到标准错误，然后继续读下一行。

示例：
  echo '{"type":"rules"}' | fangkuai tbp`,
    },
    perft: {
      about: '统计序列的放法总数（modern 规则，不用暂存和 180° 旋转）',
      queue: '最多 8 块，如 IOLJ',
      board: '初始场地的各行，从上到下，用 / 连接',
      notes: `
示例：
  fangkuai perft IOLJ
  fangkuai perft TI --board XXX...XXXX/XXXX.XXXXX`,
    },
    solve: {
      about: '求全消的解法或概率',
      pattern: 'TIO 这样的出块顺序，或 "T,*p4" 这样的模式',
      board: '场地的各行，从上到下，用 "/" 连接（默认为空）',
      height: '要消的行数（默认：可行时为 4，否则取最少）',
      fumen: '以 fumen 输出解法；给出文本时还从中读取场地',
      page: '读取该 fumen 的第几页，从 1 起（默认为 1）',
      all: '列出所有解法、能覆盖该模式的最少解法，以及无解的出块顺序',
      json: '输出 {"solved": N, "total": N}',
      notes: `
给出确定的出块顺序时画出一个解法，给出模式时算出全消的概率。
采用 modern 规则，可以暂存，不用 180° 旋转。

模式由逗号连接的几段组成：T 是这一块，* 是任意一块，[SZL] 是其中任意一块，
[^T] 是除此之外的任意一块。后面接 p4 表示任取四块不同方块的所有排列，接 ! 表示全排列。
TIO 即 T,I,O。";" 用来并列等长的模式。这是 solution-finder 的语法。
上限：高度 8 行，放置 15 块，1,000,000 种出块顺序；加 --all 时为 10 块和 100,000 种。

示例：
  fangkuai solve TILJSZOTILJ
  fangkuai solve '*p4' --board XXX....XXX/XXX....XXX/XXX....XXX --height 3
  fangkuai solve '*p4' --board XXX....XXX/XXX....XXX/XXX....XXX --all
  fangkuai solve TILJSZOTILJ --fumen                  以 fumen 输出解法
  fangkuai solve '*p3' --fumen 'v115@RhF8DeF8NeAgH'   从 fumen 读取场地`,
    },
    fumen: {
      about: '显示 fumen 谱面的每一页',
      text: 'fumen 谱面，或它的链接',
      json: '输出 {"pages": [{"board": [...]}]}',
      notes: `
文本可以是 fumen 谱面（v115 或 v110），也可以是含有谱面的链接，最多 30,000 个字符。
每一页里，已堆好的方块用大写字母表示，当前方块用小写字母表示。

示例：
  fangkuai fumen 'v115@RhF8DeF8NeAgH'
  fangkuai fumen 'https://fumen.zui.jp/?v115@RhF8DeF8NeAgH' --json`,
    },
  },
});

export type UsageWords = typeof usageWords.en;
