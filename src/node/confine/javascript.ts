import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { builtPath } from '../built.ts';
import { type Access, type Program, temporaryFolder } from './confine.ts';
import { type JavaScriptFiles, javaScriptImports, manifestAbove, readManifest, readSource } from './imports.ts';
import { LIMITS } from './limits.ts';
import type { Owner } from './owner.ts';
import { realPath } from './paths.ts';
import { installationOf } from './runtime.ts';

/** Our own package, which any program may import or run. */
export function ownPackage(): string[] {
  return ['node', 'cli', '../package.json', '../rules.schema.json'].map(builtPath);
}

/**
 * The JavaScript file `main`, on its own or loaded by our script `runner`. Node confines it, with bubblewrap or without.
 * On its own it cannot read our package, whose engine would give it the answers.
 */
export function javaScriptProgram(
  runner: string | null,
  main: string,
  owner: Owner,
  extra: readonly string[],
): Program {
  const imports = javaScriptImports(main, owner);
  const copy = isModuleAmongCommonJs(main) ? copyAsModule(imports) : null;
  return {
    readable: [
      ...installationOf(process.execPath),
      ...(runner ? ownPackage() : []),
      ...imports.readable,
      ...extra,
      ...(copy ? [copy] : []),
    ],
    cwd: process.cwd(),
    commandLine: (access) => [
      process.execPath,
      ...permissionFlags(access, [
        ...imports.lookups,
        ...(runner || process.platform === 'win32' ? [] : ['/dev/stdin']),
      ]),
      `--max-old-space-size=${LIMITS.heapMb}`,
      '--no-warnings',
      ...(runner ? [runner] : []),
      copy ? placeIn(copy, main) : main,
    ],
  };
}

function permissionFlags({ readable, temp, hasBubblewrap }: Access, lookups: readonly string[]): string[] {
  const known = process.allowedNodeEnvironmentFlags;
  // Node takes a star for a wildcard, and some versions crash on a path that is the start of an earlier one.
  const paths = [...new Set([...readable, ...lookups, temp])].filter((path) => !path.includes('*')).sort();
  // Each of these gets round the permission model, and none gets round bubblewrap.
  const loopholes = hasBubblewrap ? ['--allow-addons', '--allow-worker'] : ['--no-experimental-sqlite'];
  return [
    known.has('--permission') ? '--permission' : '--experimental-permission',
    ...paths.map((path) => `--allow-fs-read=${path}`),
    `--allow-fs-write=${temp}`,
    ...loopholes.filter((flag) => known.has(flag)),
  ];
}

/** `npm init` writes `"type": "commonjs"`, under which Node refuses `export` in a `.js` file. */
function isModuleAmongCommonJs(main: string): boolean {
  const manifest = manifestAbove(main);
  const isCommonJs = manifest !== undefined && readManifest(manifest).type === 'commonjs';
  return isCommonJs && /\bexport\s*(default\b|\{)/.test(readSource(main));
}

/** A copy of the files in which no `package.json` states that type, so that Node goes by each file's syntax. */
function copyAsModule({ files, packages }: JavaScriptFiles): string {
  const { path: root } = temporaryFolder();
  for (const path of [...files, ...packages]) mkdirSync(dirname(placeIn(root, path)), { recursive: true });
  for (const path of files) {
    if (basename(path) !== 'package.json') copyFileSync(path, placeIn(root, path));
    else writeFileSync(placeIn(root, path), JSON.stringify({ ...readManifest(path), type: undefined }));
  }
  for (const path of packages) symlinkSync(realPath(path), placeIn(root, path), 'junction');
  return root;
}

function placeIn(root: string, path: string): string {
  return join(root, path.replace(':', ''));
}
