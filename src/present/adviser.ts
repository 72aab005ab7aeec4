import { HUMAN_TAP_MS, viewOf } from '../bot/view.ts';
import type { Device } from '../coach/device.ts';
import { type Guide, hasGarbageRisen, stepsTaken, wouldGarbageRise } from '../coach/guide.ts';
import { type Outlook, outlookOf } from '../coach/outlook.ts';
import { hintAmong, type PlanStep, piecesAhead, planFor, stepAfterHold } from '../coach/plan.ts';
import type { CoachServices } from '../coach/services.ts';
import type { Moment } from '../coach/timeline.ts';
import { copyGame } from '../engine/copy.ts';
import type { Rules } from '../engine/rules.ts';
import { isOver } from '../engine/state.ts';
import type { Language } from '../i18n/language.ts';
import { practiceWords } from '../i18n/practice.ts';
import { hasSevenPieces } from '../rules/pieces.ts';
import type { Practice } from '../session/practice.ts';
import { type Chance, percentOf } from '../solver/chance.ts';

/** Well inside the tenth of a second in which an answer still feels instant. */
const HINT_MS = 35;
/** Enough for four lines from an empty board. */
const CLEAR_PIECES = 10;

export type Question = 'hint' | 'clear';

/** What the coach has to say about the moment in hand. */
export interface Advice {
  readonly text: string;
  readonly step?: PlanStep;
  /** A perfect clear that has solutions to show. */
  readonly outlook?: Outlook;
}

/** `null` if there is none, and `unsettled` if that is not known. The solver has no answer for `otherPieces`. */
type Plan = readonly PlanStep[] | null | 'unsettled' | 'otherPieces' | 'garbageFirst';

interface Answer {
  readonly question: Question;
  readonly from: Moment;
  /** Keys that work at one speed may not work at another. */
  readonly speed: number | null;
  plan: Plan | 'pending';
}

/** What each front end supplies. */
export interface AdviserHost {
  readonly remote: {
    readonly [Name in 'search' | 'soonestPerfectClear' | 'findChance']: (
      ...question: Parameters<CoachServices[Name]>
    ) => Promise<Awaited<ReturnType<CoachServices[Name]>>>;
  };
  deviceFor(rules: Rules): Device;
  /** The advice has changed. */
  redraw(): void;
  report(error: unknown): void;
}

/** The coach beside a practice: hints and perfect clears when asked, and otherwise the chance of one. */
export class Adviser {
  readonly #practice: Practice;
  readonly #host: AdviserHost;
  #answer: Answer | null = null;
  #weighed: { readonly moment: Moment; readonly outlook: Outlook | null; chance: Chance | null } | null = null;

  constructor(practice: Practice, host: AdviserHost) {
    this.#practice = practice;
    this.#host = host;
  }

  ask(question: Question): void {
    const practice = this.#practice;
    const answer: Answer = { question, from: practice.timeline.current, speed: speedOf(practice), plan: 'pending' };
    this.#answer = answer;
    (question === 'hint' ? this.#findHint() : this.#findClear())
      .then((plan) => {
        answer.plan = plan;
      })
      .catch((error: unknown) => {
        if (this.#answer === answer) this.#answer = null;
        this.#host.report(error);
      })
      .finally(() => this.#host.redraw());
    this.#host.redraw();
  }

  advice(language: Language): Advice | null {
    return (this.#answer && this.#answerAdvice(this.#answer, language)) ?? this.#chanceAdvice(language);
  }

  async #findHint(): Promise<Plan> {
    this.#practice.wait();
    // The player may play on while the search runs.
    const game = copyGame(this.#practice.game);
    const view = viewOf(game, HUMAN_TAP_MS);
    const found = view && (await this.#host.remote.search(view, { ms: HINT_MS }));
    return found && hintAmong(game, found.moves, this.#host.deviceFor(game.rules));
  }

  async #findClear(): Promise<Plan> {
    if (!hasSevenPieces(this.#practice.game.rules.shapes)) return 'otherPieces';
    this.#practice.rewind();
    const game = copyGame(this.#practice.game);
    const pieces = piecesAhead(game, CLEAR_PIECES + 1);
    const placements = await this.#host.remote.soonestPerfectClear(game.rules, game.board.rows, pieces);
    if (!Array.isArray(placements)) return placements;
    if (wouldGarbageRise(game, placements)) return 'garbageFirst';
    return planFor(game, placements, this.#host.deviceFor(game.rules)) ?? 'unsettled';
  }

  #answerAdvice({ question, from, speed, plan }: Answer, language: Language): Advice | null {
    const practice = this.#practice;
    const words = practiceWords[language];
    if (speed !== speedOf(practice)) return null;
    if (question === 'clear' && Array.isArray(plan)) return followClear({ from, plan }, practice, language);
    if (practice.timeline.current !== from) return null;
    if (plan === 'pending') return { text: words.thinking };
    if (typeof plan === 'string') return { text: words[plan] };
    if (!plan) return { text: question === 'hint' ? words.noMove : words.noPerfectClear(CLEAR_PIECES) };
    const step = stepAfterHold(practice.game, plan[0]);
    return step && { text: words.hint, step };
  }

  #chanceAdvice(language: Language): Advice | null {
    const { timeline, conditions, isWaiting, game } = this.#practice;
    // That the piece waits is the more pressing news.
    if (conditions.gravity && isWaiting) return null;
    const moment = timeline.current;
    if (this.#weighed?.moment !== moment) this.#weigh(moment);
    const { outlook, chance } = this.#weighed ?? {};
    if (!outlook) return null;
    if (game.garbage.incoming.length > 0) return { text: practiceWords[language].noChanceYet };
    const percent = chance ? `${Number(percentOf(chance.solved, chance.total))}%` : '…';
    const text = practiceWords[language].chance(outlook.height, percent);
    return chance?.solved ? { text, outlook } : { text };
  }

  #weigh(moment: Moment): void {
    const weighed = { moment, outlook: outlookOf(moment.game), chance: null as Chance | null };
    this.#weighed = weighed;
    if (!weighed.outlook) return;
    this.#host.remote.findChance(weighed.outlook).then((chance) => {
      Object.assign(weighed, chance ? { chance } : { outlook: null });
      this.#host.redraw();
    }, this.#host.report);
  }
}

/** The level that the player has chosen, or `null` without gravity. */
function speedOf({ conditions }: Practice): number | null {
  return conditions.gravity ? (conditions.pressure?.level ?? 0) : null;
}

function followClear(guide: Guide, { timeline, game }: Practice, language: Language): Advice | null {
  const words = practiceWords[language];
  const { plan } = guide;
  const moments = timeline.sinceStart();
  const taken = stepsTaken(guide, moments);
  if (taken === plan.length) return { text: words.cleared };
  if (taken !== null) {
    const step = stepAfterHold(game, plan[taken]);
    return step ? { text: words.step(taken + 1, plan.length), step } : { text: words.offPath };
  }
  const hasJustLeft = (stepsTaken(guide, moments.slice(0, -1)) ?? plan.length) < plan.length;
  return hasJustLeft ? { text: hasGarbageRisen(guide, game) ? words.garbageRose : words.offPath } : null;
}

/** What to say when there is no advice. */
export function idleText({ game, conditions, isWaiting }: Practice, language: Language): string {
  const words = practiceWords[language];
  if (isOver(game)) return words.toppedOut;
  return conditions.gravity && isWaiting ? words.waiting : words.welcome;
}
