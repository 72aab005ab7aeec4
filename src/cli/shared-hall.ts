import { ID } from '../data/id.ts';
import { DEFAULT_HANDLING } from '../engine/action.ts';
import { contestWords } from '../i18n/contest.ts';
import type { Language } from '../i18n/language.ts';
import { InputError } from '../i18n/problem.ts';
import { hostProblem } from '../i18n/problems/host.ts';
import { netProblem } from '../i18n/problems/net.ts';
import { recordsProblem } from '../i18n/problems/records.ts';
import { findHost } from '../net/api.ts';
import { askHall, type Contest, HALL_LIMITS, type HallAnswer, type HallRow, loadStandings } from '../net/hall-calls.ts';
import { hasDeviceSecret } from '../node/identity.ts';
import { withPlayers } from '../node/players.ts';
import { replayFile } from '../node/replay-files.ts';
import { scoresCsv } from '../present/csv.ts';
import { compareTables, TOP } from '../records/standing.ts';
import { tableOf } from '../records/table.ts';
import { makeReplay } from '../replay/format.ts';
import { parseRules } from '../rules/schema.ts';
import { contestSetup } from '../session/contest.ts';
import { syncPlayer } from '../terminal/sync-player.ts';
import { parseHostAddress } from './host-address.ts';
import { loadReplayFile } from './load-replay.ts';
import { EXIT, print, printable, printPart } from './output.ts';
import { printTopTens, reportIn } from './scores.ts';
import { serveWords } from './words/serve.ts';

// `scores submit` and `scores --from`.

/** The host found the game false or another's, where other refusals mean that it could not be judged. */
const FAILED_CHECKS = ['falseResult', 'copiedGame'];

export async function submit(
  address: string,
  path: string,
  given: string | undefined,
  language: Language,
): Promise<void> {
  const report = reportIn(language);
  const { host, contest: inLink } = parseHostAddress(address);
  const contest = inLink === null ? undefined : contestId(inLink);
  const replay = makeReplay(await loadReplayFile(path));
  if (JSON.stringify(replay).length > HALL_LIMITS.replayMegabytes * 1e6) throw netProblem.tooLarge().at(path);
  await findHost(host);
  const { secret, name } = await withPlayers(report, async (players) => {
    players.followSettings();
    const player = given === undefined ? players.current() : players.named(given);
    await syncPlayer(host, players, player.id, report);
    if (players.failure) report(recordsProblem.notSaving(players.failure));
    return players.find(player.id) ?? player;
  });
  try {
    const request = { secret: secret ?? '', name, replay, contest };
    const { isNew, best, players } = await askHall(host, 'submit', request);
    const words = serveWords[language];
    print(isNew && best ? words.submitted(best.place, players) : words.submittedBefore);
  } catch (error) {
    if (!(error instanceof InputError) || !FAILED_CHECKS.includes(error.code)) throw error;
    report(error.at(path));
    process.exitCode = EXIT.failedCheck;
  }
}

export async function showSharedHall(
  address: string,
  form: 'text' | 'json' | 'csv',
  language: Language,
): Promise<void> {
  const { host, contest: inLink } = parseHostAddress(address);
  const id = inLink === null ? null : contestId(inLink);
  await findHost(host);
  const secret = await secretOnHost(host, language);
  const contest = id === null ? null : await askHall(host, 'contest', { id });
  const tables = contest ? [await contestTable(host, contest)] : await hallTables(host, form === 'csv');
  if (form === 'csv')
    return printPart(
      scoresCsv(
        tables.flatMap(({ rows }) => rows),
        language,
      ),
    );
  if (form === 'json') {
    const listed: object[] = [];
    for (const { table, rows } of tables) {
      const entries: object[] = [];
      for (const row of rows) entries.push(await rowJson(host, row, secret));
      listed.push({ ...table, entries });
    }
    const about = contest && { id: contest.id, title: contest.title, closes: new Date(contest.closesAt).toISOString() };
    return print(JSON.stringify({ contest: about ?? undefined, tables: listed }));
  }
  if (contest) print(printable(contest.title || contestWords[language].one));
  if (tables.every(({ rows }) => rows.length === 0))
    return print(
      contest ? contestWords[language][contest.closesIn > 0 ? 'nobodyYet' : 'nobody'] : serveWords[language].emptyHall,
    );
  printTopTens(
    tables.map(({ table, rows }) => ({ table, entries: rows })),
    language,
  );
}

/** The current player's secret, once the host has their news. Someone who has never played on a host stays unknown to it. */
function secretOnHost(host: string, language: Language): Promise<string | undefined> {
  const report = reportIn(language);
  return withPlayers(report, async (players) => {
    players.followSettings();
    const player = hasDeviceSecret() || players.list.all.length > 0 ? players.current() : null;
    if (!player?.isOnHost) return undefined;
    await syncPlayer(host, players, player.id, report);
    return player.secret ?? undefined;
  });
}

type Tables = HallAnswer<'tables'>;
const EVERY_ROW = Number.POSITIVE_INFINITY;

function contestId(inLink: string): string {
  if (ID.test(inLink.toLowerCase())) return inLink.toLowerCase();
  // A link that spells a contest out is far longer than an id, mistyped or not.
  throw inLink.length > 32 ? hostProblem.contestHasNoHost() : netProblem.noContest();
}

async function contestTable(host: string, contest: Contest): Promise<Tables[number]> {
  const table = tableOf(contestSetup({ ...contest, rules: parseRules(contest.rules) }, DEFAULT_HANDLING));
  return { table, rows: (await loadStandings(host, { ranking: { contest: contest.id }, rows: EVERY_ROW })).rows };
}

async function hallTables(host: string, isWhole: boolean): Promise<Tables> {
  const tables: Tables = [];
  for (let hasMore = true; hasMore; ) {
    const page = await askHall(host, 'tables', { rows: isWhole ? 0 : TOP, after: tables.at(-1)?.table ?? null });
    tables.push(...page);
    hasMore = page.length === HALL_LIMITS.tables;
  }
  for (const listed of isWhole ? tables : []) {
    listed.rows = (
      await loadStandings(host, { ranking: { table: listed.table, period: 'all' }, rows: EVERY_ROW })
    ).rows;
  }
  return tables.sort((a, b) => compareTables(a.table, b.table));
}

/** As in `scores --json`, `replay` is the path of a file, so each is fetched. It is `null` while the host withholds it. */
async function rowJson(host: string, row: HallRow, secret: string | undefined): Promise<object> {
  const { place, id, player, name, date, result } = row;
  const replay = row.isRemoved
    ? null
    : await askHall(host, 'replay', { id, secret }).then(
        ({ text }) => replayFile(id, text),
        (error: unknown) => (Object(error).code === 'replayWithheld' ? null : Promise.reject(error)),
      );
  return {
    rank: place,
    id,
    player,
    name: row.isRemoved ? 'removed' : name,
    date: new Date(date).toISOString(),
    ...result,
    replay,
  };
}
