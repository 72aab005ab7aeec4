import { defineConfig } from 'vite';

/** The library, and the terminal game's worker. */
export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    copyPublicDir: false,
    rolldownOptions: { input: { index: 'src/index.ts', think: 'src/terminal/think.ts' } },
  },
});
