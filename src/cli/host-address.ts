import { usageProblem } from '../i18n/problems/usage.ts';
import { PORT } from './options.ts';

export interface HostAddress {
  /** The address of the host's page, with a slash at its end. */
  readonly host: string;
  /** As it stands in a room's link. */
  readonly code: string | null;
  /** As it stands in a contest's link. */
  readonly contest: string | null;
}

/** A host's address or a link to its room or contest, as people type or paste it. With no scheme and no port, the port is our own. */
export function parseHostAddress(text: string): HostAddress {
  const typed = text.normalize('NFKC').replace(/\s/g, '');
  const hasScheme = typed.includes('://');
  const whole = hasScheme ? typed : `http://${typed}`;
  const url = URL.canParse(whole) ? new URL(whole) : null;
  if (!url || !/^https?:$/.test(url.protocol)) throw usageProblem.notAHostAddress(text);
  if (!hasScheme && !/^[^/?#]*:\d+([/?#]|$)/.test(typed)) url.port = String(PORT);
  const folder = url.pathname.replace(/\/index\.html$/i, '').replace(/\/+$/, '');
  const after = (route: string): string | null => new RegExp(`^#/?${route}/([^/?]*)`, 'i').exec(url.hash)?.[1] ?? null;
  return { host: `${url.origin}${folder}/`, code: after('room'), contest: after('contest') };
}
