import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import type { Plugin } from 'vite';

/**
 * Stands in for a chunk. Any other version of Node compiles the source as usual: V8 would accept the cache of a near
 * version, and crash on it.
 */
const LOADER = `const { readFileSync } = require('node:fs');
const filename = __filename + '.source';
const cachedData = process.version === '${process.version}' ? readFileSync(__filename + '.cache') : undefined;
const options = { filename, cachedData };
new (require('node:vm').Script)(readFileSync(filename, 'utf8'), options)
  .runInThisContext()(exports, require, module, __filename, __dirname);
`;

/** V8's bytecode for all of a source, even the functions that it would leave until they are first called. */
function compile(source: string): Buffer {
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  // A cache is good only under the flags that it was written under.
  setFlagsFromString('--lazy');
  return script.createCachedData();
}

/** Compiles a chunk of the command when it is built, and not on each start. Node 20 has no such cache of its own. */
export function codeCache(chunkName: string): Plugin {
  return {
    name: 'code-cache',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || file.name !== chunkName) continue;
        if (file.code.includes('import(')) this.error('Cached code cannot use `import()` of a package.');
        const source = `(function(exports,require,module,__filename,__dirname){${file.code}\n})`;
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.source`, source });
        this.emitFile({ type: 'asset', fileName: `${file.fileName}.cache`, source: compile(source) });
        file.code = LOADER;
      }
    },
  };
}
