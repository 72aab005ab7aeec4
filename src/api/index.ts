// The library: a game with no screen and no clock of its own. docs/api.md describes it.
export type { Ending, GameState, Placement, View } from '../bot/player-view.ts';
export type { Action, Handling } from '../engine/action.ts';
export type { Piece } from '../engine/piece.ts';
export { InputError } from '../i18n/problem.ts';
export { RULE_NAMES, type RuleName } from '../rules/built-in.ts';
export { createGame, type Game, type GameEvent } from './game.ts';
export type { GameOptions } from './options.ts';
