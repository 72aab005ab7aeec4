import { defineProblems, quote } from '../problem.ts';

/** What can go wrong with a student's files, and with one run of their program. */
export const programProblem = defineProblems({
  en: {
    tooManyPrograms: (most: number) => `at most ${most} programs can be marked at once`,
    notAProgram: () => 'it is not a source file (.c, .cpp, .java, .py, .js, .mjs), a folder, a .zip or an executable',
    noSources: () => 'it holds no source file (.c, .cpp, .java, .py, .js, .mjs)',
    badZip: () => 'this .zip cannot be opened; it is damaged, has a password, or is another kind of archive',
    tooLarge: (files: number, megabytes: number) => `it holds over ${files} files, or over ${megabytes} MB`,
    noMain: () => 'none of its source files has a main function',
    severalMains: (files: readonly string[]) =>
      `it holds several programs (${files.slice(0, 3).map(quote).join(', ')}); name one of them "main", or for a whole class give FOLDER/*`,
    notInstalled: (tool: string) => `it needs ${tool}, which is not installed`,
    doesNotCompile: (cause: string) => `it does not compile: ${cause}`,
    compilerStopped: (seconds: number) => `it does not compile within ${seconds} seconds and the memory allowed`,
    crashed: (signal: string, cause: string) => `it crashed with ${signal}${cause && `: ${cause}`}`,
    hangs: (seconds: number) => `it did not finish within the time limit of ${seconds} seconds; it may loop for ever`,
    floods: (megabytes: number) => `it flooded its output with over ${megabytes} MB`,
    fileExists: () => 'this file is already there, so nothing was written; name a new folder',
  },
  zh: {
    tooManyPrograms: (most) => `一次最多批改 ${most} 个程序`,
    notAProgram: () => '它不是源文件（.c、.cpp、.java、.py、.js、.mjs）、文件夹、.zip 或可执行文件',
    noSources: () => '里面没有源文件（.c、.cpp、.java、.py、.js、.mjs）',
    badZip: () => '无法打开这个 .zip：它已损坏、设了密码，或者是别的压缩格式',
    tooLarge: (files, megabytes) => `里面超过了 ${files} 个文件或 ${megabytes} MB`,
    noMain: () => '它的源文件里都没有 main 函数',
    severalMains: (files) =>
      `里面有多个程序（${files.slice(0, 3).map(quote).join('、')}）；请把其中一个命名为 main，如果是全班的作业，请写 文件夹/*`,
    notInstalled: (tool) => `它需要 ${tool}，但没有安装`,
    doesNotCompile: (cause) => `编译失败：${cause}`,
    compilerStopped: (seconds) => `无法在 ${seconds} 秒和允许的内存之内完成编译`,
    crashed: (signal, cause) => `它崩溃了（${signal}）${cause && `：${cause}`}`,
    hangs: (seconds) => `它没有在 ${seconds} 秒的时限内结束，可能是死循环`,
    floods: (megabytes) => `它的输出超过了 ${megabytes} MB`,
    fileExists: () => '这个文件已经存在，因此没有写入任何内容；请换一个新文件夹',
  },
});
