// Sends one replay again and again, each time as a new player, until it is stopped. It has a thread of its own, so that
// it does not stall the client that is being timed.
import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { workerData } from 'node:worker_threads';

const { url, replay, atOnce } = workerData;
const rest = Buffer.from(`"name":"x","replay":${replay}}`);

function send() {
  const start = `{"secret":"${randomBytes(16).toString('hex')}",`;
  const headers = { 'content-length': start.length + rest.length };
  const call = request(url, { method: 'POST', headers }, (response) => response.resume());
  call.on('error', () => {}).on('close', send);
  call.write(start);
  call.end(rest);
}

for (let count = 0; count < atOnce; count++) send();
