import { defineConfig } from 'vite';

/** The page. Relative links let the built folder work from any path. */
export default defineConfig({
  root: 'src/web',
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true, modulePreload: { polyfill: false } },
  worker: { format: 'es' },
});
