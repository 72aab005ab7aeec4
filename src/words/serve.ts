import { defineWords } from './language.ts';
import { defineProblems, quote } from './problem.ts';

/** What the command says when it serves the game. */
export const serveWords = defineWords(
  {
    serving: (url: string) => `Fangkuai is at ${url}`,
    alreadyServing: (url: string) => `Fangkuai is already running at ${url}`,
    onPhone: (url: string) => `On a phone on the same network, open ${url}`,
    noNetwork: 'This computer has no network address, so a phone cannot reach it.',
    howToStop: 'Press Ctrl+C to stop.',
    portBusy: (wanted: number, used: number) =>
      `port ${wanted} is busy, so this is port ${used}. A browser keeps records and settings for each port apart: those from port ${wanted} are safe, but will not show here.`,
  },
  {
    serving: (url) => `方块已启动：${url}`,
    alreadyServing: (url) => `方块已经在运行：${url}`,
    onPhone: (url) => `手机连上同一网络后，打开 ${url}`,
    noNetwork: '这台电脑没有联网，手机无法访问。',
    howToStop: '按 Ctrl+C 停止。',
    portBusy: (wanted, used) =>
      `端口 ${wanted} 已被占用，改用端口 ${used}。浏览器按端口分开保存记录和设置：端口 ${wanted} 的记录都还在，只是这里看不到。`,
  },
);

export const serveProblem = defineProblems(
  {
    unknownCommand: (name: string, near: string | null) =>
      `unknown command ${quote(name)}; ${near ? `did you mean ${quote(near)}?` : 'see fangkuai --help'}`,
    notOurAddress: (host: string) => `${quote(host)} is not an address of this computer; 0.0.0.0 serves on all of them`,
    portForbidden: (port: number) => `no permission to use port ${port}; choose one from 1024 up`,
    notBuilt: () => 'the page is not built; run npm run build',
  },
  {
    unknownCommand: (name, near) =>
      `没有 ${quote(name)} 这个命令，${near ? `是想写 ${quote(near)} 吗？` : '请看 fangkuai --help'}`,
    notOurAddress: (host) => `${quote(host)} 不是这台电脑的地址，用 0.0.0.0 可以监听所有地址`,
    portForbidden: (port) => `没有权限使用端口 ${port}，请选 1024 或以上的端口`,
    notBuilt: () => '页面还没有构建，请运行 npm run build',
  },
);
