import { dataProblem } from '../i18n/problems/data.ts';

/** Making one takes longer than decoding a room's message. */
const DECODER = new TextDecoder('utf-8', { fatal: true });

/** Bytes as text, less any byte order mark. Nothing but UTF-8 is taken, since a guess could garble a name for good. */
export function decodeText(bytes: Uint8Array | ArrayBuffer, options?: { stream: boolean }): string {
  try {
    return (options ? new TextDecoder('utf-8', { fatal: true }) : DECODER).decode(bytes, options);
  } catch {
    throw dataProblem.notUtf8();
  }
}
