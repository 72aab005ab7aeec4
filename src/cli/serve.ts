import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Language } from '../i18n/language.ts';
import {
  bareAddress,
  EVERY_ADDRESS,
  listen,
  listenAfter,
  localUrl,
  openBrowser,
  pageHandler,
  sharedUrls,
} from '../node/page-server.ts';
import { print, printError } from './output.ts';
import { serveWords } from './words/serve.ts';

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

/** Every answer carries the address that it is served on, by which a second start knows the first. */
const HOST_HEADER = 'fangkuai-host';

export async function serve(options: ServeOptions, language: Language): Promise<void> {
  const words = serveWords[language];
  const host = bareAddress(options.host);
  const sendFile = pageHandler();
  const server = createServer((request, response) => {
    response.setHeader(HOST_HEADER, encodeURIComponent(host));
    sendFile(request, response);
  });
  const isFree = await listen(server, host, options.port, '--host');
  const isRunning = !isFree && (await isFangkuaiAt(host, options.port));
  if (!isFree && !isRunning) await listenAfter(server, host, options.port, '--host');

  const port = isRunning ? options.port : (server.address() as AddressInfo).port;
  const url = localUrl(host, port);
  if (!isFree && !isRunning) printError(words.portBusy(options.port, port));
  print(isRunning ? words.alreadyServing(url) : words.serving(url));
  const shared = sharedUrls(host, port);
  for (const address of shared) print(words.onPhone(address));
  if (shared.length === 0 && EVERY_ADDRESS.includes(host)) print(words.noNetwork);
  if (!isRunning) print(words.howToStop);
  if (options.open) await openBrowser(url);
}

/** Whether the port's owner is Fangkuai, and reaches as far as `host` asks. */
async function isFangkuaiAt(host: string, port: number): Promise<boolean> {
  const request = { method: 'HEAD', redirect: 'manual', signal: AbortSignal.timeout(2000) } as const;
  const response = await fetch(localUrl(host, port), request).catch(() => null);
  const theirs = response?.headers.get(HOST_HEADER);
  if (!theirs) return false;
  return !EVERY_ADDRESS.includes(host) || EVERY_ADDRESS.map(encodeURIComponent).includes(theirs);
}
