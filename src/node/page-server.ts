import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { RequestListener, Server, ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import sirv from 'sirv';
import { serveProblem } from '../i18n/problems/serve.ts';
import { builtPath } from './built.ts';

// What bare `fangkuai` and `fangkuai host` share: the page's files, a port, and the addresses to print.

export const EVERY_ADDRESS = ['0.0.0.0', '::'];
const LOOPBACK = '127.0.0.1';
const METHODS = ['GET', 'HEAD'];
const PORTS_TO_TRY = 10;

export function pageHandler(): RequestListener {
  const folder = builtPath('web');
  if (!existsSync(folder)) throw serveProblem.notBuilt();
  // `dev` looks at the folder on each request, so an update needs no restart.
  const sendFile = sirv(folder, { dev: true, etag: true, gzip: true, brotli: true, setHeaders: keepAssets });
  return (request, response) => {
    if (!METHODS.includes(request.method ?? '')) {
      response.writeHead(405, { allow: METHODS.join(', ') }).end();
      return;
    }
    // No file is large enough to want in parts, and sirv throws on a backward range.
    request.headers.range = undefined;
    sendFile(request, response);
  };
}

/** Marks the page, which then knows that it is on a host without having to ask. */
export function hostsPageHandler(): (...exchange: Parameters<RequestListener>) => Promise<void> {
  const sendFile = pageHandler();
  return async (request, response) => {
    const isPage = METHODS.includes(request.method ?? '') && /^\/(index\.html)?(\?|$)/.test(request.url ?? '');
    if (!isPage) return sendFile(request, response);
    const page = await readFile(builtPath('web/index.html'), 'utf8');
    response.writeHead(200, { 'content-type': 'text/html;charset=utf-8', 'cache-control': 'no-cache' });
    response.end(page.replace('</head>', '<meta name="fangkuai-host" content=""></head>'));
  };
}

/** An address as typed after a flag, less spaces and the brackets of IPv6. */
export function bareAddress(text: string): string {
  return text.trim().replace(/^\[(.*)\]$/, '$1');
}

/** Returns false if the port is busy. `flag` is the option that gave the address. */
export async function listen(server: Server, address: string, port: number, flag: string): Promise<boolean> {
  // To Node, an empty address means every address.
  if (address === '') throw serveProblem.notOurAddress(address).at(flag);
  try {
    await once(server.listen(port, address), 'listening');
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return false;
    throw code === 'EACCES' ? serveProblem.portForbidden(port) : serveProblem.notOurAddress(address).at(flag);
  }
}

/** The next ports come first, so that a port which is always busy always leads to the same one. */
export async function listenAfter(server: Server, address: string, busyPort: number, flag: string): Promise<void> {
  for (let port = busyPort + 1; port <= Math.min(busyPort + PORTS_TO_TRY, 65_535); port++) {
    if (await listen(server, address, port, flag)) return;
  }
  await listen(server, address, 0, flag);
}

/** The page's addresses for other devices, those of home and school networks first. */
export function sharedUrls(bound: string, port: number): string[] {
  const likelihood = (address: string): number =>
    ['172.', '10.', '192.168.'].findIndex((start) => address.startsWith(start));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal }) => !internal)
    .filter(({ address, family }) => (EVERY_ADDRESS.includes(bound) ? family === 'IPv4' : address === bound))
    .sort((a, b) => likelihood(b.address) - likelihood(a.address))
    .map(({ address }) => urlOf(address, port));
}

export function localUrl(bound: string, port: number): string {
  return urlOf(EVERY_ADDRESS.includes(bound) ? LOOPBACK : bound, port);
}

/** Where nothing can open a browser, the printed address is enough. */
export async function openBrowser(url: string): Promise<void> {
  await (await import('open')).default(url).catch(() => {});
}

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

/** An asset's name has a hash of its content. The page counts on finding a script in the cache once it has fetched it. */
function keepAssets(response: ServerResponse, path: string): void {
  if (path.startsWith('/assets/')) response.setHeader('cache-control', 'public, max-age=31536000, immutable');
}
