import { hallWords } from '../../i18n/hall.ts';
import { tallyWords } from '../../i18n/tally.ts';
import { webWords } from '../../i18n/web.ts';
import { entryCells, hallColumns, tableTitle, versionsIn } from '../../present/hall.ts';
import { shownSplits } from '../../present/tallies.ts';
import type { Entry } from '../../records/entry.ts';
import { withTags } from '../../records/name.ts';
import { placesOf, type TopTen } from '../../records/standing.ts';
import { tableKey } from '../../records/table.ts';
import { Playback } from '../../replay/playback.ts';
import type { App, View } from '../app.ts';
import { arrowStep, isBack, type Key } from '../input/key.ts';
import type { Box, Canvas } from '../screen/canvas.ts';
import type { Colour } from '../screen/colour.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint, scrolled, stepped } from '../screen/widgets.ts';
import { storedGames } from '../stored-games.ts';
import { terminalWords } from '../words.ts';
import { WatchView } from './watch.ts';

/** The widths of the columns after the name. A narrow window drops them from the end. */
const FIGURE_COLUMNS = [12, 7, 7, 10, 12];
const RANK_COLUMNS = 6;
const LEAST_NAME_COLUMNS = 14;

/** The top tens, one at a time. */
export class HallView implements View {
  readonly #app: App;
  /** `null` until they have loaded. */
  #topTens: TopTen[] | null = null;
  #table = 0;
  #row = 0;
  #isDeleting = false;
  /** The game whose replay is on its way, unless the player has left since. */
  #opening: Entry | null = null;

  /** Opens at `entry`, if that is in a top ten. */
  constructor(app: App, entry?: Entry) {
    this.#app = app;
    this.#load(entry);
  }

  #load(entry?: Entry): void {
    this.#app.saving
      .then(storedGames)
      .then((games) => games.loadTopTens(this.#app.report))
      .then((topTens) => {
        this.#topTens = topTens;
        this.#table = Math.max(
          0,
          topTens.findIndex(({ table }) => entry && tableKey(table) === tableKey(entry.table)),
        );
        this.#row = Math.max(0, topTens.at(this.#table)?.entries.findIndex(({ id }) => id === entry?.id) ?? 0);
        this.#app.refresh();
      }, this.#app.report);
  }

  key(key: Key): void {
    const app = this.#app;
    const topTens = this.#topTens ?? [];
    const entries = topTens.at(this.#table)?.entries ?? [];
    const entry = entries.at(this.#row);
    const change = (work: () => Promise<void>): void => app.trySaving(() => work().then(() => this.#load(entry)));
    if (this.#isDeleting) {
      this.#isDeleting = false;
      if (entry && key.code === 'KeyY') change(async () => (await storedGames()).deleteGame(entry.id, app.report));
    } else if (isBack(key)) app.back();
    else if (!entry) return;
    else if (key.code === 'Enter') this.#watch(entry).catch(app.report);
    else if (key.code === 'KeyD') this.#isDeleting = true;
    else {
      this.#table = stepped(this.#table, arrowStep(key, 'across'), topTens.length);
      this.#row = arrowStep(key, 'across') ? 0 : stepped(this.#row, arrowStep(key, 'down'), entries.length);
    }
  }

  async #watch(entry: Entry): Promise<void> {
    const app = this.#app;
    this.#opening = entry;
    const replay = await (await storedGames()).loadReplay(entry, app.report);
    if (this.#opening !== entry) return;
    this.#opening = null;
    app.open(new WatchView(app, new Playback(replay)));
  }

  leave(): void {
    this.#opening = null;
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const words = app.say(terminalWords);
    const page = drawPage(canvas, app.say(hallWords).title, this.#hints(), theme);
    const topTen = this.#topTens?.at(this.#table);
    if (!topTen) {
      if (this.#topTens) canvas.write(page.x, page.y, words.noGames, theme.label);
      return null;
    }
    const place = `${this.#table + 1}/${this.#topTens?.length}`;
    const title = tableTitle(topTen.table, app.language, versionsIn(this.#topTens ?? []));
    canvas.write(page.x, page.y, canvas.clip(title, page.width - 8), theme.strong);
    canvas.writeRight(page.x + page.width, page.y, place, theme.label);
    drawRow(canvas, { ...page, y: page.y + 2 }, '', hallColumns(topTen.table, app.language), theme.label);
    const places = placesOf(topTen.entries);
    scrolled(withTags(topTen.entries), this.#row, page.height - 4).forEach(([index, entry], line) => {
      const isChosen = index === this.#row;
      const rank = `${isChosen ? '›' : ' '}${String(places[index]).padStart(3)}`;
      const ink = isChosen ? theme.strong : theme.text;
      drawRow(canvas, { ...page, y: page.y + 3 + line }, rank, entryCells(entry, app.language), ink);
    });
    const splits = shownSplits(topTen.entries[this.#row]).map(([lines, time]) => `${lines}: ${time}`);
    const splitLines =
      splits.length > 0 ? canvas.wrap(`${app.say(tallyWords).splits}  ${splits.join('  ')}`, page.width) : [];
    const splitsAt = page.y + 4 + topTen.entries.length;
    if (splitsAt + splitLines.length < page.y + page.height) {
      for (const [line, text] of splitLines.entries()) canvas.write(page.x, splitsAt + line, text, theme.label);
    }
    if (this.#isDeleting) canvas.write(page.x, page.y + page.height - 1, words.confirmDelete, theme.accent);
    return null;
  }

  #hints(): Hint[] {
    const words = this.#app.say(terminalWords);
    const back: Hint = ['Esc', this.#app.say(webWords).back];
    if (!this.#topTens?.length) return [back];
    return [['← →', words.table], ['Enter', words.watch], ['D', words.remove], back];
  }
}

function drawRow(canvas: Canvas, { x, y, width }: Box, rank: string, [name, ...figures]: string[], ink: Colour): void {
  const columns = [...FIGURE_COLUMNS];
  const nameRoom = (): number => columns.reduce((room, column) => room - column, width - RANK_COLUMNS);
  while (nameRoom() < LEAST_NAME_COLUMNS) columns.pop();
  canvas.write(x, y, rank, ink);
  canvas.write(x + RANK_COLUMNS, y, canvas.clip(name, nameRoom()), ink);
  let right = x + RANK_COLUMNS + nameRoom();
  columns.forEach((column, index) => {
    right += column;
    canvas.writeRight(right, y, figures[index], ink);
  });
}
