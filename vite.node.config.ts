import { defineConfig } from 'vite';

/** The command and the library. */
export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    copyPublicDir: false,
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', index: 'src/index.ts', think: 'src/terminal/think.ts' },
      // In the source it would not stay first: `import.meta.glob` puts its imports above it.
      output: { postBanner: ({ fileName }) => (fileName === 'cli.js' ? '#!/usr/bin/env node' : '') },
    },
  },
});
