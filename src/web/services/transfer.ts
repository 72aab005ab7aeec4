import { signal } from '@preact/signals';
import { everyoneWords } from '../../i18n/everyone.ts';
import { hallWords } from '../../i18n/hall.ts';
import type { InputError } from '../../i18n/problem.ts';
import { recordsProblem } from '../../i18n/problems/records.ts';
import { describeCopy } from '../../present/hall.ts';
import { challengesStore } from '../../records/challenges.ts';
import { CopyFinder } from '../../records/copies.ts';
import { type ExportFile, openExport } from '../../records/export-file.ts';
import { puzzlesStore } from '../../records/puzzles.ts';
import { EXPORTED, exportStores, parseExportedStores, type StoreValues } from '../../records/stores.ts';
import { exportGames, importGames } from '../../records/transfer.ts';
import { language, say } from '../ui/language.ts';
import type { Needs } from './data.ts';

/** An import verifies games for this long at a stretch, and then stores them, which lets the page breathe. */
const STRETCH_MS = 40;
const READ_BYTES = 250_000;

type TransferNeeds = Needs<
  'records' | 'savedGames' | 'autosave' | 'stored' | 'notices' | 'once' | 'players' | 'outbox' | 'host'
>;

async function* bytesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < file.size; start += READ_BYTES) {
    yield new Uint8Array(await file.slice(start, start + READ_BYTES).arrayBuffer());
  }
}

/** Export and import of the finished games and of every store that can be exported. */
class Transfer {
  /** How many games the import or export under way has done. */
  readonly progress = signal<{ readonly kind: 'importing' | 'exporting'; readonly done: number } | null>(null);
  /** What the latest imported file held, for the hall of fame to say. */
  readonly lastImport = signal<(StoreValues & { readonly games: number; readonly copies: readonly string[] }) | null>(
    null,
  );
  readonly #needs: TransferNeeds;

  constructor(needs: TransferNeeds) {
    this.#needs = needs;
  }

  async export(): Promise<Blob> {
    const { records, autosave, stored, notices, players } = this.#needs;
    // Reading the games gives a player to any that has none.
    await records.count();
    this.#share(players.saveCurrent().id);
    const values = Object.fromEntries(EXPORTED.map(([name, store]) => [name, stored(store).current.peek()]));
    const head = exportStores({ ...values, unfinished: await autosave.unfinished() });
    // The browser can keep blobs on its disk, so the page never holds the whole text.
    const parts: Blob[] = [];
    const watcher = { report: notices.report, progress: this.#counter('exporting') };
    try {
      notices.notify(
        say(hallWords).exported(await exportGames(records, head, (text) => parts.push(new Blob([text])), watcher)),
      );
      return new Blob(parts);
    } finally {
      this.progress.value = null;
    }
  }

  async import(blob: Blob): Promise<void> {
    const { records, savedGames, stored, notices, players, outbox } = this.#needs;
    const file = await openExport(() => bytesOf(blob));
    const values = parseExportedStores(file.head, notices.report);
    this.lastImport.value = { ...values, games: file.count, copies: [] };
    const isFresh = await records.isUnused().catch(() => false);
    if (values.players) {
      players.merge(values.players);
      this.#share(values.players.current);
    }
    for (const [name, store] of EXPORTED) {
      if (values[name] && name !== 'unfinished' && name !== 'players')
        stored(store).update((here) => store.merge?.(here, values[name]));
    }
    try {
      for (const saved of values.unfinished ?? []) await savedGames.add(saved);
      await this.#importGames(file);
      // On a new device, the player who made the export, or the only one in it, carries on.
      const [first, only, another] = players.all.peek();
      const maker = players.find(values.players?.current) ?? (another ? undefined : only);
      if (isFresh && maker && maker.id !== first.id) {
        const hasProgress =
          first.id in stored(puzzlesStore).current.peek() || first.id in stored(challengesStore).current.peek().players;
        if (hasProgress || (await records.hasGamesOf(first.id))) players.switchTo(maker.id);
        else players.replaceFirst(maker.id);
        if (maker.name) notices.notify(say(everyoneWords).claimed(maker.name));
      }
      void outbox.sync();
    } catch (error) {
      throw recordsProblem.notSaving(error);
    } finally {
      this.progress.value = null;
      records.announceChange();
    }
  }

  async #importGames(file: ExportFile): Promise<void> {
    const { records, notices } = this.#needs;
    let firstRefusal: InputError | undefined;
    const report = (problem: InputError): void => {
      firstRefusal ??= problem;
    };
    const watcher = { report, progress: this.#counter('importing') };
    const finder = new CopyFinder(records);
    const { added, known, refused } = await importGames(records, file, STRETCH_MS, watcher, finder);
    const copies: string[] = [];
    for await (const copy of finder.find()) copies.push(describeCopy(copy, language.peek()));
    if (this.lastImport.value) this.lastImport.value = { ...this.lastImport.value, copies };
    notices.notify(say(hallWords).imported(added, known));
    if (refused > 0) notices.report(recordsProblem.gamesRefused(refused, firstRefusal));
  }

  /** A player who may be on two devices needs the host to keep them in step, their consent above all. */
  #share(player: string): void {
    const { host } = this.#needs;
    if (host.isPresent.peek()) host.register(player);
  }

  #counter(kind: 'importing' | 'exporting'): (done: number) => void {
    return (done) => {
      this.progress.value = { kind, done };
    };
  }
}

/** It needs every format, so it is made on first use and not at start-up. */
export function transferOf(needs: TransferNeeds): Transfer {
  return needs.once(Transfer, () => new Transfer(needs));
}
