import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

// `node mock-bot.mjs MANNER [LOG]`: a protocol bot that relays to our own, and misbehaves in one way.

const [manner, log] = process.argv.slice(2);
const ours = spawn(process.execPath, ['dist/cli/fangkuai.cjs', 'tbp', '--think', '0'], { stdio: ['pipe', 'pipe', 2] });
const send = (message) => console.log(JSON.stringify(message));
const FLOATING = { location: { type: 'T', orientation: 'north', x: 4, y: 12 }, spin: 'none' };
const MISPRINTS = {
  joins: (line) => console.log(`thinking...${line}`),
  'omits-newline': (line) => process.stdout.write(line),
  'never-flushes': (line) => process.stdin.on('end', () => console.log(line)),
};

createInterface({ input: ours.stdout }).on('line', (line) => {
  const message = JSON.parse(line);
  if (manner === 'chatty') console.log('thinking \x1b[2J hard\r\n{"type":"weather"}');
  if (message.type === 'suggestion' && manner === 'chatty') message.moves.unshift(FLOATING, 'nonsense');
  if (message.type === 'suggestion' && manner === 'illegal') message.moves = [FLOATING];
  if (message.type === 'suggestion' && manner in MISPRINTS) return MISPRINTS[manner](line);
  send(manner === 'refuses' && message.type === 'ready' ? { type: 'error', reason: 'unsupported_rules' } : message);
});

for await (const line of createInterface({ input: process.stdin })) {
  if (log) appendFileSync(log, `${line}\n`);
  const { type } = JSON.parse(line);
  if (type === 'suggest' && manner === 'floods') process.stdout.write('x'.repeat(2e6));
  else ours.stdin.write(`${line}\n`);
}
