import { resultOf } from '../../engine/result.ts';
import { gameWords } from '../../i18n/game.ts';
import { playerWords } from '../../i18n/players.ts';
import type { Figure } from '../../present/figures.ts';
import { entryName } from '../../present/hall.ts';
import { achievedFigures, resultLead, whyUnranked } from '../../present/result.ts';
import { clearCounts } from '../../present/result-figures.ts';
import type { Standing } from '../../records/standing.ts';
import type { Session } from '../../session/session.ts';
import type { App } from '../app.ts';
import type { ActiveGame } from '../autosave.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPanel, type Hint, type PanelLine } from '../screen/widgets.ts';
import { storedGames } from '../stored-games.ts';
import type { Caret } from '../terminal.ts';
import { terminalWords } from '../words.ts';
import { NameField } from './name-field.ts';
import { takeOwnName } from './players.ts';

/** A player who skips the question is not asked again until the next run. */
let hasAsked = false;

/** The panel over a game that has ended. Making it puts the game in the records. */
export class Result {
  /** While there is one, it takes the keys. */
  nameField: NameField | null = null;
  standing: Standing | null = null;
  readonly #app: App;
  readonly #session: Session;
  readonly #player: string;
  readonly #recording: Promise<Standing>;

  constructor(app: App, game: ActiveGame) {
    const { session } = game;
    this.#app = app;
    this.#session = session;
    this.#player = game.player;
    this.#recording = app.games.record(game);
    app.trySaving(async () => {
      this.standing = await this.#recording;
    });
    if (app.players.current().name === '' && !hasAsked && !whyUnranked(session)) this.askName();
  }

  askName(): void {
    const app = this.#app;
    hasAsked = true;
    this.nameField = new NameField(app.players.current().name, (name) => {
      this.nameField = null;
      if (name !== null) takeOwnName(app, name, () => this.refresh());
    });
  }

  /** Asks again where the game stands, since it may have been renamed or deleted. */
  refresh(): void {
    const app = this.#app;
    const earlier = app.saving;
    app.trySaving(async () => {
      await earlier;
      const recorded = await this.#recording.catch(() => null);
      if (recorded) this.standing = await (await storedGames()).loadStanding(recorded.entry.id, app.report);
    });
  }

  draw(canvas: Canvas, theme: Theme, extra: readonly Figure[], hints: readonly Hint[]): Caret | null {
    const { game } = this.#session;
    const words = this.#app.say(gameWords);
    const own = this.#app.say(terminalWords);
    const { headline, details, isTriumph } = resultLead(this.#session, this.standing, this.#app.language);
    const { players, language } = this.#app;
    const whose =
      players.areSeveral && this.#app.say(playerWords).gameOf(entryName(players.ownerOf(this.#player), language));
    const lines: PanelLine[] = [
      [words.endings[resultOf(game).ending ?? 'finished'], theme.label],
      [headline, isTriumph ? theme.accent : theme.strong],
      ...details.map((detail): PanelLine => [detail, theme.text]),
      [whose || '', theme.label],
      ...[...achievedFigures(game), ...extra].map(
        ([name, text]): PanelLine => [words.figures[name], theme.label, text],
      ),
      ...clearCounts(game.stats, words).map(([name, count]): PanelLine => [name, theme.label, String(count)]),
    ];
    if (!this.nameField) {
      drawPanel(canvas, lines, hints, theme);
      return null;
    }
    lines.push(['', theme.text], [own.yourName, theme.text], ['', theme.text]);
    const fieldHints: Hint[] = [
      ['Enter', own.save],
      ['Esc', own.skip],
    ];
    return this.nameField.draw(canvas, drawPanel(canvas, lines, fieldHints, theme), theme);
  }
}
