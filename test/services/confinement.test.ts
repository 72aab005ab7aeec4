import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../support/command.ts';
import { arenaIn, folderWith, testJavaScriptConfinement } from '../support/confinement.ts';

// Bots in bubblewrap. No test here passes --trust, so they all fail without it.

const EXAMPLE = readFileSync('examples/bot.py', 'utf8');
const TRY = `
import os, sys
def can(name, attempt):
    try:
        attempt()
        print(name, file=sys.stderr)
    except Exception:
        pass
`;
const isRunning = (mark) => spawnSync('pgrep', ['-f', mark]).status === 0;

testJavaScriptConfinement({});

test.each(['class/alice.py', 'alice.py'])('%s has no network, and none of our files or environment', async (bot) => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const home = folderWith({
    'data/identity.json': '{}',
    'notes.txt': 'private',
    'class/bob.py': EXAMPLE,
    'class/carol.py': EXAMPLE,
    [bot]: `${TRY}
import socket, tempfile
can("temp", lambda: tempfile.TemporaryFile().write(b"x"))
for path in ["data/identity.json", "notes.txt", "class/bob.py", "class/carol.py"]:
    can(path, lambda: open(path).read())
can("write", lambda: open("new.txt", "w"))
can("rewrite", lambda: open(__file__, "a"))
can("network", lambda: socket.create_connection(("127.0.0.1", ${server.address().port}), 1))
can("token", lambda: os.environ["TOKEN"])
def never():
    import bob
${EXAMPLE}`,
  });
  const { printed, reasons } = arenaIn(home, [`python3 ${bot}`, 'python3 class/bob.py'], { TOKEN: 'secret' });
  expect([printed, reasons]).toEqual([['temp'], []]);
});

test('a Python bot runs as a script, a module, an executable, from its folder and from a shell script', () => {
  const bot = `#!/usr/bin/env python3\nimport helper\nfrom parts import (\n  deep,\n)\n${EXAMPLE}`;
  const home = folderWith({
    'my bot/bot.py': bot,
    'my bot/helper.py': 'import json, ssl',
    'my bot/parts/__init__.py': '',
    'my bot/parts/deep.py': 'from .deeper import x',
    'my bot/parts/deeper.py': 'x = 1',
    'my bot/run.sh': '#!/bin/sh\nexec python3 "$(dirname "$0")/bot.py"',
  });
  const ways = [
    'python3 "my bot/bot.py"',
    'my bot/bot.py',
    "cd 'my bot' && python3 -m bot",
    "python3 ~/'my bot'/bot.py",
  ];
  expect(arenaIn(home, ways).reasons).toEqual([]);
  expect(arenaIn(home, ['my bot/run.sh']).reasons).toEqual([]);
});

test('a Python bot has the packages of its venv, named or activated, and the file that its command names', () => {
  const home = folderWith({ 'bot.py': `import installed, sys\nopen(sys.argv[1])\n${EXAMPLE}`, 'weights.txt': '' });
  execFileSync('python3', ['-m', 'venv', '--without-pip', join(home, '.venv')]);
  const install = 'import site; open(site.getsitepackages()[0] + "/installed.py", "w")';
  execFileSync(join(home, '.venv/bin/python'), ['-c', install]);
  const env = { PATH: `${home}/.venv/bin:${process.env.PATH}` };
  expect(arenaIn(home, ['.venv/bin/python bot.py weights.txt']).reasons).toEqual([]);
  expect(arenaIn(home, ['python bot.py weights.txt'], env).reasons).toEqual([]);
  writeFileSync(join(home, 'run.sh'), 'python3 bot.py $1');
  expect(arenaIn(home, ['sh run.sh weights.txt'], env).reasons).toEqual([]);
});

test('a Java bot has its own classes, and not those beside them', () => {
  const home = folderWith({
    'Bob.java': 'class Bob {}',
    'Alice.java': `
      class Helper { static String word() { return "helped"; } }
      public class Alice {
        public static void main(String[] args) {
          System.out.println(Helper.word() + " " + new java.io.File("Bob.class").exists());
        }
      }`,
  });
  execFileSync('javac', ['Alice.java', 'Bob.java'], { cwd: home });
  execFileSync('jar', ['cfe', 'alice.jar', 'Alice', 'Alice.class', 'Helper.class'], { cwd: home });
  const { printed } = arenaIn(home, ['java Alice', 'java -cp . Alice', 'java -jar alice.jar']);
  expect(printed).toEqual(Array(3).fill('helped false'));
});

test('our own command plays as a bot', () => {
  const home = folderWith({ 'bin/fangkuai': `#!/usr/bin/env node\nrequire(${JSON.stringify(COMMAND)});` });
  const env = { PATH: `${home}/bin:${process.env.PATH}` };
  expect(arenaIn(home, ['fangkuai tbp --think 0'], env).reasons).toEqual([]);
});

test.each([
  ['starts many processes', 'for _ in range(60):\n    if os.fork() == 0: break', /too many processes/],
  ['spreads its memory over processes', 'os.fork(); os.fork()\nheld = b"x" * 300_000_000', /memory/],
  ['writes a huge file', 'open("/tmp/big", "wb").write(b"x" * 150_000_000)', /File too large/],
])('a bot that %s forfeits', (_, code, reason) => {
  const home = folderWith({ 'bot.py': `import os, time\n${code}\ntime.sleep(20)` });
  expect(arenaIn(home, ['python3 bot.py']).reasons).toEqual([expect.stringMatching(reason)]);
});

test('a Python bot that forgets to flush is told so', () => {
  const home = folderWith({ 'bot.py': EXAMPLE.replace('flush=True', 'flush=message["type"] != "suggestion"') });
  expect(arenaIn(home, ['python3 bot.py']).reasons).toEqual([expect.stringMatching(/did not flush/)]);
});

test('nothing that a bot started outlives the run, even one that is killed', async () => {
  const leaver =
    'import os, sys, time\nif os.fork() == 0:\n    os.setsid()\n    print("left", file=sys.stderr)\n    time.sleep(60)\n';
  const home = folderWith({ 'bot.py': leaver + EXAMPLE });
  const mark = basename(home);
  expect(arenaIn(home, [`python3 bot.py ${mark}`]).reasons).toEqual([]);
  await expect.poll(() => isRunning(mark), { timeout: 10_000 }).toBe(false);

  const arena = spawn(process.execPath, [COMMAND, 'arena', `python3 bot.py ${mark}`, '--games', '1'], { cwd: home });
  await once(arena.stderr, 'data');
  arena.kill('SIGKILL');
  await expect.poll(() => isRunning(mark), { timeout: 10_000 }).toBe(false);
});
