import {
  CHALLENGE_IDS,
  challengeOf,
  challengeSetup,
  MEDALS,
  medalCounts,
  medalFor,
  scoreOf,
} from '../../coach/challenges/challenge.ts';
import { goldReplay } from '../../coach/challenges/gold.ts';
import { challengeWords } from '../../i18n/challenges.ts';
import { lessonWords } from '../../i18n/lessons.ts';
import { webWords } from '../../i18n/web.ts';
import { changeStore, loadStore } from '../../node/store-file.ts';
import { challengeLead, countText, medalTally } from '../../present/challenges.ts';
import type { Lead } from '../../present/result.ts';
import { bestIn, challengesStore, withCount } from '../../records/challenges.ts';
import { Playback } from '../../replay/playback.ts';
import { retrySetup } from '../../session/purpose.ts';
import { randomSeed } from '../../session/selection.ts';
import type { App, View } from '../app.ts';
import { type ActiveGame, newGame } from '../autosave.ts';
import { arrowStep, isBack, type Key } from '../input/key.ts';
import type { Canvas } from '../screen/canvas.ts';
import type { Theme } from '../screen/theme.ts';
import { drawPage, type Hint, scrolled, stepped } from '../screen/widgets.ts';
import { PlayView } from '../views/play.ts';
import { WatchView } from '../views/watch.ts';
import { terminalWords } from '../words.ts';

const TITLE_COLUMNS = 22;
/** For the chosen challenge's text and medals, under the list. */
const BRIEF_LINES = 6;

/** Stores what a try has come to, and gives its result's lead. */
function award(app: App, { session, player }: ActiveGame): Lead | null {
  const score = scoreOf(session);
  if (!score) return null;
  const best = bestIn(loadStore(challengesStore, app.report), player, score.id);
  app.trySaving(() => changeStore(challengesStore, (now) => withCount(now, player, score.id, score.count), app.report));
  return challengeLead(session, score, best, app.language);
}

export function challengeView(app: App, game: ActiveGame): View {
  const again = (): View =>
    challengeView(app, newGame(app, retrySetup({ kind: 'challenge' }, game.session.setup, app.settings, [])));
  const id = challengeOf(game.session.setup);
  const words = app.say(challengeWords);
  return new PlayView(app, game, again, {
    title: id ? words.challenges[id].title : words.title,
    settle: () => award(app, game),
  });
}

export class ChallengesView implements View {
  readonly #app: App;
  #bests = challengesStore.empty;
  #chosen = 0;

  constructor(app: App) {
    this.#app = app;
  }

  enter(): void {
    this.#bests = loadStore(challengesStore, this.#app.report);
  }

  key(key: Key): void {
    const app = this.#app;
    const id = CHALLENGE_IDS[this.#chosen];
    if (isBack(key)) app.back();
    else if (key.code === 'Enter')
      app.open(challengeView(app, newGame(app, challengeSetup(id, randomSeed(), app.settings.handling))));
    else if (key.code === 'KeyW') app.open(new WatchView(app, new Playback(goldReplay(id))));
    else this.#chosen = stepped(this.#chosen, arrowStep(key, 'down'), CHALLENGE_IDS.length);
  }

  draw(canvas: Canvas, theme: Theme): null {
    const app = this.#app;
    const words = app.say(challengeWords);
    const { player = '' } = app.players.ownerOf();
    const hints: Hint[] = [
      ['Enter', app.say(lessonWords).start],
      ['↑ ↓', app.say(terminalWords).choose],
      ['W', words.watch],
      ['Esc', app.say(webWords).back],
    ];
    const title = `${words.title} · ${words.earned(...medalTally(this.#bests, player))}`;
    const { x, y, width, height } = drawPage(canvas, title, hints, theme);
    const shown = scrolled(CHALLENGE_IDS, this.#chosen, Math.max(1, height - BRIEF_LINES));
    for (const [line, [index, id]] of shown.entries()) {
      const isChosen = index === this.#chosen;
      const best = bestIn(this.#bests, player, id);
      const medal = medalFor(id, best);
      const standing = [medal && words.medals[medal], best > 0 && countText(id, best, app.language)].filter(Boolean);
      canvas.write(
        x,
        y + line,
        `${isChosen ? '›' : ' '} ${words.challenges[id].title}`,
        isChosen ? theme.strong : theme.text,
      );
      canvas.write(x + TITLE_COLUMNS, y + line, canvas.clip(standing.join(' · '), width - TITLE_COLUMNS), theme.label);
    }
    const id = CHALLENGE_IDS[this.#chosen];
    const medals = MEDALS.map(
      (medal, at) => `${words.medals[medal]} ${countText(id, medalCounts(id)[at], app.language)}`,
    );
    const brief = [words.challenges[id].text, medals.join(' · ')].flatMap((text) => canvas.wrap(text, width));
    for (const [line, text] of brief.slice(0, BRIEF_LINES - 1).entries())
      canvas.write(x, y + shown.length + 1 + line, text, theme.text);
    return null;
  }
}
