import { readFileSync } from 'node:fs';
import { resolveRules } from '../../src/rules/file.ts';

const exampleFile = (name) => JSON.parse(readFileSync(new URL(`../../examples/${name}.json`, import.meta.url), 'utf8'));
export const example = (name) => resolveRules(exampleFile(name));

export const OTHER_GAMES = ['pentominoes', 'small-pieces', 'eighth-piece', 'score-levels', 'invisible'];

/** A change of `shapes` that removes the seven. */
export const NO_SEVEN = Object.fromEntries([...'IOTSZJL'].map((piece) => [piece, null]));

/** A straight piece that enters upright. */
export const upright = (length) => [Array.from({ length }, (_, y) => `0,${0 - y}`).join(' ')];
