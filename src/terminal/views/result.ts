import type { FinesseCount } from '../../coach/finesse.ts';
import { resultOf } from '../../engine/result.ts';
import { featWords } from '../../i18n/feats.ts';
import { gameWords } from '../../i18n/game.ts';
import { playerWords } from '../../i18n/players.ts';
import { resultWords } from '../../i18n/result.ts';
import { webWords } from '../../i18n/web.ts';
import { formatTime, isSprint } from '../../present/figures.ts';
import { entryName } from '../../present/hall.ts';
import { achievedFigures, type Lead, resultLead, whyUnranked } from '../../present/result.ts';
import { clearCounts } from '../../present/result-figures.ts';
import { finesseText, legsOf, nextTarget } from '../../present/result-pace.ts';
import { isToAsk, withAsked } from '../../records/players.ts';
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

/** The frame, the target, and the hints or the name's field. */
const SPARE_LINES = 8;

/** The panel over a game that has ended. Making it puts the game in the records. */
export class Result {
  /** While there is one, it takes the keys. */
  nameField: NameField | null = null;
  standing: Standing | null = null;
  readonly #app: App;
  readonly #session: Session;
  readonly #player: string;
  readonly #lead?: Lead | null;
  readonly #recording: Promise<Standing>;

  /** `lead` takes the place of where the game stands in the records. */
  constructor(app: App, game: ActiveGame, lead?: Lead | null) {
    const { session } = game;
    this.#app = app;
    this.#session = session;
    this.#player = game.player;
    this.#lead = lead;
    this.#recording = app.games.record(game);
    app.trySaving(async () => {
      this.standing = await this.#recording;
    });
    if (isToAsk(app.players.current(), 'name') && !lead && !whyUnranked(session)) {
      app.players.change(app.players.current().id, (player) => withAsked(player, 'name'));
      this.askName();
    }
  }

  askName(): void {
    const app = this.#app;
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

  /** A sprint's finesse, and each ten lines with the gap to the player's best. */
  #paceLines(finesse: FinesseCount | null, theme: Theme): PanelLine[] {
    const app = this.#app;
    const { game } = this.#session;
    if (!finesse || !isSprint(game)) return [];
    const words = app.say(resultWords);
    const legs = legsOf(game.stats.splits, this.standing?.best?.splits ?? []);
    return [
      [words.finesse, theme.label, `${finesseText(finesse)} · ${words.faults(finesse.extra)}`],
      ...legs.map(
        ({ lines, time, gap }): PanelLine => [
          app.say(webWords).lines(lines),
          theme.label,
          [formatTime(time, 2), gap?.text.padStart(7)].join(' ').trim(),
        ],
      ),
    ];
  }

  draw(canvas: Canvas, theme: Theme, finesse: FinesseCount | null, hints: readonly Hint[]): Caret | null {
    const { game } = this.#session;
    const words = this.#app.say(gameWords);
    const own = this.#app.say(terminalWords);
    const { headline, details, isTriumph } = this.#lead ?? resultLead(this.#session, this.standing, this.#app.language);
    const counts = clearCounts(game.stats, this.#app.language);
    const { players, language } = this.#app;
    const whose =
      players.areSeveral && this.#app.say(playerWords).gameOf(entryName(players.ownerOf(this.#player), language));
    const all: PanelLine[] = [
      [this.#app.say(featWords).endings[resultOf(game).ending ?? 'finished'], theme.label],
      [headline, isTriumph ? theme.accent : theme.strong],
      ...details.map((detail): PanelLine => [detail, theme.text]),
      [whose || '', theme.label],
      ...achievedFigures(game).map(([name, text]): PanelLine => [words.figures[name], theme.label, text]),
      ...this.#paceLines(finesse, theme),
      ...counts.map(([name, count]): PanelLine => [name, theme.label, String(count)]),
    ];
    // The kinds of clear matter least, and make room in a short window.
    const lines = all.slice(0, Math.max(all.length - counts.length, canvas.height - SPARE_LINES));
    const target = this.standing && nextTarget(this.standing, language);
    if (target) lines.push([this.#app.say(resultWords).nextTarget, theme.text, target.text]);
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
