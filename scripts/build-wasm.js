// Compiles the placement search's inner loops. The module is written as JSON, which every bundler and Node can import.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

// Memory is taken once, at the start, so the module needs no collector. Margins around its arrays replace bounds checks.
const FLAGS =
  '-O3 --enable simd --runtime stub --uncheckedBehavior always --noAssert --use abort= --disableWarning 112';

const { error } = await asc.main(['src/wasm/assembly/index.ts', '--outFile', 'search.wasm', ...FLAGS.split(' ')], {
  stderr: process.stderr,
  writeFile(_, bytes) {
    mkdirSync('src/wasm/built', { recursive: true });
    writeFileSync('src/wasm/built/search.json', JSON.stringify({ base64: Buffer.from(bytes).toString('base64') }));
  },
});
if (error) process.exitCode = 1;
