import { availableParallelism } from 'node:os';
import { VitePWA } from 'vite-plugin-pwa';
import type { ViteUserConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { codeCache } from './scripts/code-cache.ts';
import { lateFiles } from './scripts/late-files.ts';
import { manifestIn, manifests } from './scripts/manifests.ts';

/** The page. Relative links let the built folder work from any path. */
const page: ViteUserConfig = {
  root: 'src/web',
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: {
      output: {
        codeSplitting: {
          // The first load is one script, however many later chunks share its modules. So are the services behind it.
          groups: [
            { name: 'index', tags: ['$initial'], priority: 1 },
            { name: 'services', test: /app.start-data/ },
          ],
        },
        // That script lists every later file, so a file's name is only a short hash.
        chunkFileNames: 'assets/[hash:7].js',
        assetFileNames: 'assets/[hash:7][extname]',
        // Some static hosts leave out a file whose name starts with an underscore.
        hashCharacters: 'base36',
      },
    },
  },
  worker: { format: 'es' },
  css: { modules: { generateScopedName: '[hash:base64:5]' } },
  plugins: [
    lateFiles(),
    manifests(),
    VitePWA({
      injectRegister: false,
      manifest: manifestIn('en'),
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png,webmanifest}'],
        // The plugin adds its own manifest itself.
        globIgnores: ['manifest.webmanifest'],
        ignoreURLParametersMatching: [/./],
        // Other pages under the same folder of a host are not ours to answer.
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
};

// One rule: a package is bundled unless it is in `dependencies`. That lists only those that cannot be, because they
// have native code or load files of their own.
const ssr = { noExternal: true as const, external: Object.keys(manifest.dependencies) };
const forNode = { target: 'node20', copyPublicDir: false, license: { fileName: 'LICENSES.md' } };

/** The library, and the workers of the command. */
const library: ViteUserConfig = {
  ssr,
  build: {
    ...forNode,
    ssr: true,
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        index: 'src/api/index.ts',
        'search-worker': 'src/node/search-worker.ts',
        'file-runner': 'src/node/hosted/file-runner.ts',
        'coach-worker': 'src/node/coach-worker.ts',
        'hall-worker': 'src/server/hall/worker.ts',
      },
    },
  },
};

/** What a first frame needs is in one small CommonJS file. Node's loader for ES modules would double the start. */
const command: ViteUserConfig = {
  ssr,
  plugins: [codeCache('core')],
  build: {
    ...forNode,
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    rolldownOptions: {
      output: {
        format: 'cjs',
        // V8 reads source faster if it is all ASCII.
        minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
        entryFileNames: 'fangkuai.cjs',
        chunkFileNames: '[name]-[hash].cjs',
        codeSplitting: {
          groups: [{ name: 'core', test: /src.cli.play\.ts/ }],
        },
        // In the source it would not stay first: `import.meta.glob` puts its imports above it.
        postBanner: ({ isEntry }) => (isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

const forTests = { testTimeout: 120_000, hookTimeout: 120_000, unstubEnvs: true, restoreMocks: true };
/** A mock of a module needs fresh modules. All other files share theirs, which are then loaded only once. */
const MOCKING = ['test/server/resources.test.ts'];
const test: ViteUserConfig = {
  test: {
    // Tests of commands and hosts spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...forTests,
          name: 'shared',
          isolate: false,
          include: ['test/**/*.test.ts'],
          exclude: ['test/services', ...MOCKING],
        },
      },
      { test: { ...forTests, name: 'isolated', include: MOCKING } },
    ],
  },
};

/** The tests that need Redis, PostgreSQL, Python, Java or bubblewrap. */
const services: ViteUserConfig = { test: { ...forTests, include: ['test/services/*.test.ts'] } };

/** `vite --mode NAME` picks one. Vitest's mode is `test`. */
const CONFIGS: Record<string, ViteUserConfig> = { library, command, test, services };

export default ({ mode }: { mode: string }): ViteUserConfig => CONFIGS[mode] ?? page;
