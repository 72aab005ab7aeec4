import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';
import { hostProblem } from '../i18n/problems/host.ts';

export type AddressReader = (request: Pick<IncomingMessage, 'socket' | 'headers'>) => string;

const LOOPBACK = ['127.0.0.0/8', '::1'];
const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

/**
 * Finds clients' addresses. A proxy on this machine, or at one of these addresses or subnets, is believed when it says
 * whom it speaks for. It puts that last in `X-Forwarded-For`, after whatever the client wrote there.
 */
export function addressReader(proxies: readonly string[] = []): AddressReader {
  const trusted = new BlockList();
  for (const proxy of [...LOOPBACK, ...proxies]) {
    const [, address = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(proxy.trim()) ?? [];
    const most = isIP(address) === 6 ? 128 : 32;
    if (!isIP(address) || Number(bits) > most) throw hostProblem.notAProxy(proxy).at('--trust-proxy');
    trusted.addSubnet(address, Number(bits ?? most), familyOf(address));
  }
  return ({ socket, headers }) => {
    // Some proxies add the client's port, which differs for each connection.
    const hops = String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .map((hop) => hop.trim().replace(/^([\d.]+):\d+$|^\[(.*)\](?::\d+)?$/, '$1$2'));
    let address = socket.remoteAddress ?? '';
    while (trusted.check(address, familyOf(address)) && isIP(hops.at(-1) ?? '')) address = hops.pop() as string;
    return address;
  };
}
