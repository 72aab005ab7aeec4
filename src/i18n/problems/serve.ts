import { defineProblems, quote } from '../problem.ts';

export const serveProblem = defineProblems({
  en: {
    unknownCommand: (name: string, near: string | null) =>
      `unknown command ${quote(name)}; ${near ? `did you mean ${quote(near)}?` : 'see fangkuai --help'}`,
    notOurAddress: (host: string) => `${quote(host)} is not an address of this computer; 0.0.0.0 serves on all of them`,
    portForbidden: (port: number) => `no permission to use port ${port}; choose one from 1024 up`,
    notBuilt: () => 'the page is not built; run npm run build',
  },
  zh: {
    unknownCommand: (name, near) =>
      `没有 ${quote(name)} 这个命令，${near ? `是想写 ${quote(near)} 吗？` : '请看 fangkuai --help'}`,
    notOurAddress: (host) => `${quote(host)} 不是这台电脑的地址，用 0.0.0.0 可以监听所有地址`,
    portForbidden: (port) => `没有权限使用端口 ${port}，请选 1024 或以上的端口`,
    notBuilt: () => '页面还没有构建，请运行 npm run build',
  },
});
