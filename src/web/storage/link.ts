import { REPLAY_LIMITS } from '../../replay/limits.ts';
import { packReplay, unpackReplay } from '../../replay/packed.ts';
import type { Replay } from '../../replay/replay.ts';
import { dataProblem } from '../../words/problems/data.ts';
import { replayProblem } from '../../words/problems/replay.ts';

// A replay in a link is `1.` and then base64url of zlib, whose checksum catches a cut or altered link.

const VERSION = 1;
const MOST_BYTES = REPLAY_LIMITS.megabytes * 1_000_000;
const NEWLINE = 10;

export async function makeLink(replay: Replay): Promise<string> {
  const { header, inputs } = packReplay(replay);
  const deflated = new Blob([header, '\n', inputs]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function parseLink(text: string): Promise<Replay> {
  if (text.length > MOST_BYTES) throw tooLarge();
  const [, version, base64] = /^(\d+)\.(.*)$/s.exec(text.trim()) ?? [];
  if (Number(version) > VERSION) throw dataProblem.newerVersion('fangkuai-link', Number(version), VERSION);
  if (Number(version) !== VERSION) throw replayProblem.damagedLink();
  const bytes = await inflate(base64).catch(() => {
    throw replayProblem.damagedLink();
  });
  if (!bytes) throw tooLarge();
  const cut = bytes.indexOf(NEWLINE);
  if (cut < 0) throw replayProblem.damagedLink();
  return unpackReplay({ header: new TextDecoder().decode(bytes.subarray(0, cut)), inputs: bytes.subarray(cut + 1) });
}

function tooLarge(): Error {
  return dataProblem.tooLarge(`${REPLAY_LIMITS.megabytes} MB`);
}

/** The inflated bytes, or `null` as soon as they pass the limit. */
async function inflate(base64: string): Promise<Uint8Array<ArrayBuffer> | null> {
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
    if (size <= MOST_BYTES) continue;
    await reader.cancel();
    return null;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
