// Puts a compressed copy beside each of the page's scripts and styles, for the server to send in its place.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';

for (const name of readdirSync('dist/web/assets').filter((file) => /\.(js|css)$/.test(file))) {
  const path = `dist/web/assets/${name}`;
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
  // Brotli is slow to write, and only the first load is worth it.
  if (name.startsWith('index-')) writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path)));
}
