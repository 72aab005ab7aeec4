import { defineConfig } from 'vite';

/**
 * The command. What a first frame needs is in one small CommonJS file, libraries included: Node's loader
 * for ES modules would take longer than all the rest of the start.
 */
export default defineConfig({
  ssr: { noExternal: true, external: ['ansis', 'open', 'proper-lockfile', 'sirv', 'tetris-fumen'] },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    copyPublicDir: false,
    minify: true,
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      output: {
        format: 'cjs',
        entryFileNames: 'fangkuai.cjs',
        chunkFileNames: '[name]-[hash].cjs',
        codeSplitting: { groups: [{ name: 'core', test: /src.cli.play\.ts/ }] },
        // In the source it would not stay first: `import.meta.glob` puts its imports above it.
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
