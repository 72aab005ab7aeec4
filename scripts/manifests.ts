import type { Plugin } from 'vite';
import { LANGUAGES, type Language } from '../src/i18n/language.ts';
import { manifestWords } from '../src/i18n/manifest.ts';

const INK = '#0e1320';

/** The web app manifest in one language. */
export function manifestIn(language: Language): object {
  return {
    ...manifestWords[language],
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: INK,
    background_color: INK,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}

/** A manifest has one language, so each language gets its own, and the page links the one that it shows. */
export function manifests(): Plugin {
  return {
    name: 'manifests',
    generateBundle() {
      for (const language of LANGUAGES) {
        this.emitFile({
          type: 'asset',
          fileName: `${language}.webmanifest`,
          source: JSON.stringify(manifestIn(language)),
        });
      }
    },
  };
}
