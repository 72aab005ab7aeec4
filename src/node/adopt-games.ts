import { type RawBuilder, sql } from 'kysely';
import { nameKey } from '../records/name.ts';
import type { MigratingSql } from './migrate.ts';
import type { Players } from './players.ts';

const PAGE = 2000;

/** Gives a player to each game that was stored with only a name. A damaged entry is left to be set aside when read. */
export async function adoptGames(db: MigratingSql, players: Players): Promise<void> {
  const adopted = new Map<string, string>();
  for (let after: string | undefined = ''; after !== undefined; ) {
    const page: RawBuilder<{ id: string; entry: Uint8Array }> = sql`
      select id, entry from games where id > ${after} order by id limit ${PAGE}`;
    // The games beyond a damaged page keep their names alone, which still say whose they are.
    const { rows } = await page.execute(db).catch((error: unknown) => {
      if (!String(Object(error).code).startsWith('SQLITE_CORRUPT')) throw error;
      return { rows: [] };
    });
    const games = rows.flatMap(({ id, entry }) => {
      const stored = namedEntry(entry);
      return stored ? [{ id, stored }] : [];
    });
    const names = [...new Set(games.map(({ stored }) => stored.name))].filter((name) => !adopted.has(nameKey(name)));
    const ids = names.length > 0 ? players.adoptStored(names) : [];
    for (const [at, name] of names.entries()) adopted.set(nameKey(name), ids[at]);
    for (const { id, stored } of games) {
      const entry = Buffer.from(JSON.stringify({ ...stored, player: adopted.get(nameKey(stored.name)) }));
      await sql`update games set entry = ${entry} where id = ${id}`.execute(db);
    }
    after = rows.at(-1)?.id;
  }
}

function namedEntry(bytes: Uint8Array): { readonly name: string } | null {
  try {
    const stored = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(Buffer.from(bytes)));
    return typeof stored.name === 'string' && !stored.player ? stored : null;
  } catch {
    return null;
  }
}
