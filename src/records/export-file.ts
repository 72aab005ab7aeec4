import * as v from 'valibot';
import { makeReplay, parseReplay } from '../replay/format.ts';
import { checkFormat, validate } from '../rules/validate.ts';
import { InputError, within } from '../words/problem.ts';
import { createRecord, DateSchema, type GameRecord } from './entry.ts';

// The one file that carries a player's games between browsers and the command.

export const EXPORT_FORMAT = 'fangkuai-scores';
const VERSION = 1;

/** Room for about 100,000 sprints. */
export const EXPORT_MEGABYTES = 500;

const ExportSchema = v.object({ games: v.array(v.unknown()) });
const GameSchema = v.object({ name: v.string(), date: DateSchema, replay: v.unknown() });

/** One game of an export. Only the name and date are stated, since the rest must come from the replay. */
export function makeExportedGame({ entry: { name, date }, replay }: GameRecord): string {
  return JSON.stringify({ name, date, replay: makeReplay(replay) });
}

/** The file's text, one game a line. */
export function exportText(games: readonly string[], belongings: object = {}): string {
  const head = JSON.stringify({ format: EXPORT_FORMAT, version: VERSION, ...belongings });
  return `${head.slice(0, -1)},"games":[\n${games.join(',\n')}\n]}\n`;
}

/** Checks the file at once, then verifies a game each time that one is asked for. One that fails comes as its error. */
export function importedGames(json: unknown): Iterable<GameRecord | InputError> {
  checkFormat(json, EXPORT_FORMAT, VERSION);
  return verifyEach(validate(ExportSchema, json).games);
}

function* verifyEach(games: readonly unknown[]): Generator<GameRecord | InputError> {
  for (const [index, stated] of games.entries()) {
    try {
      const { name, date, replay } = validate(GameSchema, stated);
      yield within('replay', () => createRecord(parseReplay(replay), name, date));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield error.at(`games[${index}]`);
    }
  }
}
