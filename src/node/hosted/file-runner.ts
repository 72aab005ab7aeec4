import { syncBuiltinESMExports } from 'node:module';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

// The process in which a bot file runs. Whatever the bot throws ends it, with a stack trace that its author can read.

// The answers have standard output to themselves, so the bot may print what it likes.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
const answer = (message: object): boolean => write(`\n${JSON.stringify(message)}\n`);

// The permission model would let it signal other processes, and so open the debugger of ours.
for (const name of ['kill', '_kill', '_debugProcess']) Reflect.deleteProperty(process, name);
syncBuiltinESMExports();

const { default: choose } = await import(/* @vite-ignore */ pathToFileURL(process.argv[2]).href);
answer({ type: typeof choose === 'function' ? 'ready' : 'error' });
for await (const line of createInterface({ input: process.stdin })) {
  const { piece, hold, cells } = Object(await choose(JSON.parse(line).view));
  answer({ type: 'placement', piece, hold, cells });
}
process.exit();
