import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Game, GameEvent } from '../../engine/state.ts';
import { bySide, type Match, type Pair, SIDES, type Side, winsOf } from '../../modes/match.ts';
import type { Opponent } from '../../modes/opponent.ts';
import { type Figure, steadyTime } from '../../play/figures.ts';
import { matchFigures, sideNames, sideVerdict } from '../../play/match-figures.ts';
import { versusWords } from '../../words/versus.ts';
import { drawGame, FieldView } from '../board/field.ts';
import { lookFor } from '../board/look.ts';
import type { Seat } from '../input/seats.ts';
import { Countdown } from '../stage/countdown.tsx';
import { type Feed, Stage } from '../stage/stage.tsx';
import { matches, say } from '../state.ts';
import './arena.css';

const isSmall = matches('(max-width: 760px), (max-height: 460px)');
const INSET_CELL = 16;

/** A match in play, or the replay of one. */
interface Source {
  readonly match: Match;
  tick(now: number): Pair<GameEvent[]>;
}

interface Props {
  readonly source: Source;
  readonly opponent: Opponent;
  readonly isRunning: boolean;
  /** Left out for a replay, and a side's own for the computer's. */
  readonly seats?: Pair<Seat | null | undefined>;
  readonly notes?: Pair<JSX.Element | null>;
  readonly isVeiled?: boolean;
  readonly isQuiet?: boolean;
  readonly beat?: number;
  readonly onFrame: () => void;
}

/** One clock drives both stages, so each side's events wait here until its stage asks. */
function feedsOf(source: Source): Pair<Feed> {
  const unread = bySide((): GameEvent[] => []);
  return bySide((side) => ({
    get game() {
      return source.match.round.games[side];
    },
    tick(now) {
      const events = source.tick(now);
      for (const each of SIDES) unread[each].push(...events[each]);
      return unread[side].splice(0);
    },
  }));
}

/** Both sides of a match. On a small screen the computer's field is an inset beside the player's. */
export function Arena({ source, opponent, seats, notes, beat = 0, isQuiet, onFrame, ...shared }: Props): JSX.Element {
  const words = say(versusWords);
  const feeds = useMemo(() => feedsOf(source), [source]);
  const names = sideNames(opponent, words, !seats);
  const hasInset = isSmall.value && opponent !== 'person';
  const figuresOf =
    (side: Side) =>
    (game: Game): Figure[] => {
      const wins = winsOf(source.match);
      return [
        ['rounds', `${wins[side]} : ${wins[1 - side]}`],
        ...matchFigures(game.stats.attack, game.pieces, steadyTime(game)),
      ];
    };
  const { outcome } = source.match.round;
  return (
    <div class="arena">
      {SIDES.filter((side) => side === 0 || !hasInset).map((side) => (
        <Stage
          {...shared}
          key={side}
          feed={feeds[side]}
          seat={seats?.[side]}
          isQuiet={isQuiet || (side === 1 && opponent !== 'person')}
          title={<strong class="arena-name">{names[side]}</strong>}
          notes={notes?.[side]}
          figures={figuresOf(side)}
          onFrame={side === 0 ? onFrame : undefined}
        >
          <Countdown beat={beat} />
          {outcome !== null && <p class="verdict">{sideVerdict(outcome, side, words)}</p>}
          {hasInset && <Inset feed={feeds[1]} label={names[1]} {...shared} />}
        </Stage>
      ))}
    </div>
  );
}

function Inset(
  props: Pick<Props, 'isRunning' | 'isVeiled'> & { readonly feed: Feed; readonly label: string },
): JSX.Element {
  const { feed, label, isRunning, isVeiled } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { rules } = feed.game;
    const view = new FieldView(
      canvas.current as HTMLCanvasElement,
      { ...rules.field, peek: 0 },
      lookFor(rules),
      INSET_CELL,
    );
    // Its size on the page follows the cells of the player's field.
    canvas.current?.removeAttribute('style');
    let request = 0;
    const frame = (): void => {
      if (isRunning) feed.tick(performance.now());
      if (isVeiled) view.drawGround();
      else drawGame(view, feed.game, false);
      if (isRunning) request = requestAnimationFrame(frame);
    };
    request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  });
  return <canvas ref={canvas} class="inset" role="img" aria-label={label} />;
}
