import { JSONParser, TokenType } from '@streamparser/json';
import * as v from 'valibot';
import { parseTypedJson } from '../data/json.ts';
import { checkFormat, MAX_JSON_DEPTH, MAX_JSON_VALUES, validate } from '../data/validate.ts';
import { InputError, withinAsync } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import { parsingReplay } from '../replay/format.ts';
import { REPLAY_LIMITS } from '../replay/limits.ts';
import { playingThrough } from '../replay/replay.ts';
import { runWithoutBlocking } from '../replay/steps.ts';
import { createRecord, DateSchema, type Entry, type GameRecord } from './entry.ts';
import { PlayerIdSchema } from './players.ts';

// The one file that carries a player's games between browsers and the command. It is read as a stream.

export const EXPORT_FORMAT = 'fangkuai-scores';
const VERSION = 1;

/** The most that one game may take of the file, with room for indentation. */
const GAME_MEGABYTES = REPLAY_LIMITS.megabytes + 1;

/** The largest export that may have comments and trailing commas. */
const EDITED_MEGABYTES = 10;

const HeadSchema = v.looseObject({ games: v.array(v.unknown()) });
const GameSchema = v.object({
  player: v.optional(PlayerIdSchema),
  name: v.string(),
  date: DateSchema,
  replay: v.unknown(),
});

/** Reads a file from its start, each time that it is called. */
export type ByteSource = () => AsyncIterable<Uint8Array>;

/** An export that is sound from its first byte to its last. Its games are yet to be verified. */
export interface ExportFile {
  /** All that it holds besides the games. */
  readonly head: object;
  readonly count: number;
  games(): AsyncIterable<unknown>;
}

export function exportStart(profile: object = {}): string {
  const head = JSON.stringify({ format: EXPORT_FORMAT, version: VERSION, ...profile });
  return `${head.slice(0, -1)},"games":[\n`;
}

export const BETWEEN_GAMES = ',\n';
export const EXPORT_END = '\n]}\n';

/** Only the owner and date are stated, since the rest must come from the replay. */
export function makeExportedGame(
  { player, name, date }: Pick<Entry, 'player' | 'name' | 'date'>,
  replayText: string,
): string {
  return `${JSON.stringify({ player, name, date }).slice(0, -1)},"replay":${replayText.trimEnd()}}`;
}

/** Plays the game through. */
export function parseExportedGame(stated: unknown): Promise<GameRecord> {
  const { date, replay: json, ...owner } = validate(GameSchema, stated);
  return withinAsync('replay', async () => {
    const replay = await runWithoutBlocking(parsingReplay(json));
    return createRecord(replay, owner, date, { json, match: await runWithoutBlocking(playingThrough(replay)) });
  });
}

/** Reads the whole file once, so that one with a fault at its very end is refused before any game is stored. */
export async function openExport(source: ByteSource): Promise<ExportFile> {
  try {
    return await openAsStream(source);
  } catch (error) {
    const isSyntax = error instanceof InputError && ['brokenExport', 'exportCutShort'].includes(error.code);
    const edited = isSyntax ? await openAsEdited(source) : null;
    if (!edited) throw error;
    return edited;
  }
}

/** Takes comments and trailing commas, and places a fault exactly. `null` if the file is too large to hold whole. */
async function openAsEdited(source: ByteSource): Promise<ExportFile | null> {
  let text = '';
  for await (const part of textIn(source)) {
    text += part;
    if (text.length > EDITED_MEGABYTES * 1_000_000) return null;
  }
  const json = await parseTypedJson(text, 2 * MAX_JSON_VALUES);
  checkFormat(json, EXPORT_FORMAT, VERSION);
  const { games, ...head } = validate(HeadSchema, json);
  return {
    head,
    count: games.length,
    async *games() {
      yield* games;
    },
  };
}

async function openAsStream(source: ByteSource): Promise<ExportFile> {
  const games = gamesIn(source);
  let count = 0;
  let step = await games.next();
  for (; !step.done; step = await games.next()) count++;
  checkFormat(step.value, EXPORT_FORMAT, VERSION);
  return { head: validate(HeadSchema, step.value), count, games: () => gamesIn(source) };
}

/** Yields each item of `games`, and returns the rest of the file's JSON. */
async function* gamesIn(source: ByteSource): AsyncGenerator<unknown, unknown> {
  const parser = new JSONParser({ paths: ['$.games.*', '$'] });
  const games: unknown[] = [];
  let rest: unknown;
  let values = 0;
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token !== TokenType.COMMA) return;
    if (depth > MAX_JSON_DEPTH) throw recordsProblem.brokenExport(line);
    if (++values > MAX_JSON_VALUES) throw dataProblem.tooManyValues(MAX_JSON_VALUES);
  };
  parser.onValue = ({ parent, stack, value }) => {
    if (stack.length === 0) rest = value;
    else if (Array.isArray(parent)) {
      games.push(parent.pop());
      values = 0;
    }
  };
  let line = 1;
  let sinceGame = 0;
  for await (const text of textIn(source)) {
    // Line by line, since the parser's own errors do not say where they are.
    for (const part of text.split(/(?<=\n)/)) {
      try {
        parser.write(part);
      } catch (error) {
        if (error instanceof InputError) throw error;
        // A file of several JSON values may say in its first what it really is.
        if (rest !== undefined) checkFormat(rest, EXPORT_FORMAT, VERSION);
        throw recordsProblem.brokenExport(line);
      }
      if (part.endsWith('\n')) line++;
    }
    sinceGame = games.length > 0 ? 0 : sinceGame + text.length;
    if (sinceGame > GAME_MEGABYTES * 1_000_000) throw recordsProblem.gameTooLarge(REPLAY_LIMITS.megabytes);
    yield* games.splice(0);
  }
  if (rest === undefined) throw recordsProblem.exportCutShort();
  return rest;
}

async function* textIn(source: ByteSource): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw dataProblem.notUtf8();
    }
  };
  for await (const bytes of source()) yield decode(bytes);
  yield decode();
}
