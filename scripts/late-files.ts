import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const LOADER = fileURLToPath(new URL('../src/web/platform/late-files.ts', import.meta.url));

/** Makes every `import()` of the page go through `importLate`, with the list of all the files that it needs. */
export function lateFiles(): Plugin {
  return {
    name: 'late-files',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Vite lists no files for a script that needs no other.
          resolveDependencies: (file, needed, { hostType }) =>
            hostType === 'js' ? [...new Set([file, ...needed])] : needed,
        },
      },
    }),
    load: (id) =>
      id === '\0vite/preload-helper.js'
        ? `import { importLate } from ${JSON.stringify(LOADER)};
           export const __vitePreload = (load, files, base) => importLate(load, files, base);`
        : null,
  };
}
