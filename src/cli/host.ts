import type { AddressInfo } from 'node:net';
import type { Language } from '../i18n/language.ts';
import { describeError } from '../i18n/problem.ts';
import { hostProblem } from '../i18n/problems/host.ts';
import {
  bareAddress,
  EVERY_ADDRESS,
  listen,
  listenAfter,
  localUrl,
  openBrowser,
  sharedUrls,
} from '../node/page-server.ts';
import { createHost } from '../server/host.ts';
import { qrLines } from '../terminal/screen/qr.ts';
import { PORT } from './options.ts';
import { print, printError } from './output.ts';
import { serveWords } from './words/serve.ts';

/** How long SIGTERM lets rounds go on. */
const GRACE_MS = 20_000;

export interface HostFlags {
  readonly port?: number;
  readonly bind: string;
  readonly open: boolean;
  readonly database?: string;
  readonly redis?: string;
  readonly publicAddress?: string;
  readonly trustProxy?: readonly string[];
}

export async function host(flags: HostFlags, language: Language): Promise<void> {
  const words = serveWords[language];
  const { publicAddress } = flags;
  const bound = bareAddress(flags.bind);
  if (publicAddress !== undefined && !/^([\w.-]+|\[[\da-f:]+\])(:\d+)?(\/[\w/-]*\w)?$/i.test(publicAddress)) {
    throw hostProblem.notAnAddress(publicAddress).at('--public-address');
  }
  let shared: string[] = [];
  const shareAddress = (): string | null => shared.at(0) ?? null;
  const { server, stop } = await createHost({ ...flags, shareAddress, log: printError });
  try {
    const isFree = await listen(server, bound, flags.port ?? PORT, '--bind');
    // A port that was asked for may be one that a proxy points to.
    if (!isFree && flags.port !== undefined) throw hostProblem.portTaken(flags.port);
    if (!isFree) await listenAfter(server, bound, PORT, '--bind');
  } catch (error) {
    await stop(0);
    throw error;
  }
  // Colyseus leaves some failures unhandled, and rooms in play must go on.
  process.on('unhandledRejection', (error) => printError(describeError(error, language)));
  process.on('SIGTERM', () => void stop(GRACE_MS)).on('SIGINT', () => void stop(0));

  const { port } = server.address() as AddressInfo;
  shared = publicAddress ? [`http://${publicAddress}/`] : sharedUrls(bound, port);
  print(localUrl(bound, port));
  if (flags.port === undefined && port !== PORT) printError(words.portBusy(PORT, port));
  for (const url of shared) print(words.othersOpen(`${url}#/together`));
  if (shared.length > 0) print(qrLines(`${shared[0]}#/together`, process.stdout.isTTY).join('\n'));
  else if (EVERY_ADDRESS.includes(bound)) print(words.noNetwork);
  print(words.howToStop);
  if (flags.open) await openBrowser(`${localUrl(bound, port)}#/together`);
}
