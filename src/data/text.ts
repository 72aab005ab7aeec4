import { dataProblem } from '../i18n/problems/data.ts';

/** Bytes as text, less any byte order mark. Nothing but UTF-8 is taken, since a guess could garble a name for good. */
export function decodeText(bytes: Uint8Array | ArrayBuffer, options?: { stream: boolean }): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, options);
  } catch {
    throw dataProblem.notUtf8();
  }
}
