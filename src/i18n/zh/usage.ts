import type { Catalog } from '../catalog.ts';

export const usage: Catalog['usage'] = {
  headings: { 'Usage:': '用法：', 'Arguments:': '参数：', 'Options:': '选项：', 'Commands:': '命令：' },
  // biome-ignore format: a table
  placeholders: {
    options: '选项', command: '命令', language: '语言', number: '数字', address: '地址',
    rules: '规则', mode: '模式', n: '数字', ms: '毫秒', file: '文件', text: '文本', queue: '序列', rows: '各行',
    url: '网址', id: '编号', pattern: '模式', lines: '行数', other: '另一套规则',
    code: '房间码', name: '名字', level: '等级', bot: '机器人', folder: '文件夹', path: '路径',
  },
  withDefault: (description, value) => `${description}（默认：${value}）`,
  about: '方块（Fangkuai）：在浏览器和终端里玩的下落方块游戏。',
  version: '显示版本号',
  help: '显示命令的帮助',
  lang: (languages) => `可选 ${languages.join('、')}（默认跟随系统语言）`,
  rulesArgument: '规则的名称，或规则文件的路径',
  replayArgument: '单人对局或对战的回放',
  botArgument: '1 到 5 的等级、.js 或 .mjs 文件，或使用 Tetris Bot Protocol 的命令',
  trust: '在无法隔离机器人的系统上，不询问就直接运行',
  allowRead: '允许机器人也读取这个文件或文件夹；可以多次给出',
  seed: '固定出块顺序',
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
  run: {
    about: '运行 JSON 文件里的场景',
    file: '一个场景，或场景的数组',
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
    pieces: '不对战，改玩这么多块的单人对局',
    replays: '把每一局的回放写入这个文件夹',
    csv: '以 CSV 输出结果，供电子表格使用',
    notes: `
机器人崩溃、卡住、耗尽内存或走出不合法的一步，该局判负，其余照常进行。
机器人是隔离运行的：它能读自己的文件和它导入的内容，读不到你的文件。

示例：
  fangkuai arena bot.js 2 --replays games     你的机器人对战 2 级电脑
  fangkuai arena "python3 bot.py" 3           命令要加引号
  fangkuai arena class/*.js --pieces 500 --rules course --csv > results.csv`,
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
};
