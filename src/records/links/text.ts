import type { InputError } from '../../i18n/problem.ts';
import { dataProblem } from '../../i18n/problems/data.ts';

// Data in a link is `1.` and then base64url of zlib, whose checksum catches a cut or altered link.

const VERSION = 1;

export async function makeLinkText(parts: BlobPart[]): Promise<string> {
  const deflated = new Blob(parts).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The data in a link, refused as soon as it passes `megabytes`. */
export async function parseLinkText(
  text: string,
  megabytes: number,
  damaged: () => InputError,
): Promise<Uint8Array<ArrayBuffer>> {
  const mostBytes = megabytes * 1_000_000;
  const tooLarge = (): InputError => dataProblem.tooLarge(`${megabytes} MB`);
  if (text.length > mostBytes) throw tooLarge();
  // Whatever follows the data is the sentence that the link stood in.
  const [, version, base64] = /^(\d+)\.([\w-]*)/.exec(text.trim()) ?? [];
  if (Number(version) > VERSION) throw dataProblem.newerVersion('fangkuai-link', Number(version), VERSION);
  if (Number(version) !== VERSION) throw damaged();
  const bytes = await inflate(base64, mostBytes).catch(() => {
    throw damaged();
  });
  if (!bytes) throw tooLarge();
  return bytes;
}

/** The inflated bytes, or `null` as soon as they pass the limit. */
async function inflate(base64: string, mostBytes: number): Promise<Uint8Array<ArrayBuffer> | null> {
  const bytes = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
  // A browser inflates all of a chunk at once, and a kilobyte can grow only to about a megabyte.
  let at = 0;
  const kilobytes = new ReadableStream<BufferSource>({
    pull(source) {
      source.enqueue(bytes.subarray(at, at + 1000));
      at += 1000;
      if (at >= bytes.length) source.close();
    },
  });
  const reader = kilobytes.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size <= mostBytes) continue;
    await reader.cancel();
    return null;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
