import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { bySide, SIDES, winnerOf, winsOf } from '../../../modes/match.ts';
import { controlOf, keysFor } from '../../../play/keys.ts';
import { outcomeText, sideNames, totalFigures } from '../../../play/match-figures.ts';
import { matchReplayOf } from '../../../replay/match.ts';
import { gameWords } from '../../../words/game.ts';
import { hallPageWords } from '../../../words/hall-page.ts';
import { versusWords } from '../../../words/versus.ts';
import { isOnControl, useKeys } from '../../input/keyboard.ts';
import type { Seat } from '../../input/seats.ts';
import { Arena } from '../../match/arena.tsx';
import { go } from '../../router.ts';
import { useClock } from '../../stage/use-session.ts';
import { say, settings } from '../../state.ts';
import { holdReplay } from '../../storage/opened.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton, PAUSE } from '../../ui/icon.tsx';
import { Panel } from '../play/panels.tsx';
import type { Bout } from './bout.ts';
import { SHARED_KEYBOARD, SideKeys } from './side-keys.tsx';

export function Duel({ bout, onRematch }: { readonly bout: Bout; readonly onRematch: () => void }): JSX.Element {
  const { session, opponent } = bout;
  const words = say(gameWords);
  const own = say(versusWords);
  const { status, beat, isRunning, refresh, pause, resume } = useClock(session);
  const [, setOutcome] = useState(session.match.round.outcome);
  const seats = useMemo(
    () =>
      bySide((side): Seat | undefined => {
        if (side === 1 && opponent !== 'person') return undefined;
        return {
          keys: opponent === 'person' ? SHARED_KEYBOARD[side] : keysFor(session.match.setup.rules, settings.peek()),
          control(control, down, at) {
            if (control !== 'pause' && control !== 'retry') session.input(side, control, down, at);
            else if (down) pause(at);
          },
        };
      }),
    [],
  );
  const leave = (): void => go('versus');
  const carryOn = (): void => (status === 'over' ? onRematch() : resume());
  useKeys((event) => {
    const control = seats[0] && controlOf(seats[0].keys, event.code);
    if (isRunning) return false;
    if ((event.key === 'Enter' && !isOnControl(event)) || (control === 'pause' && status === 'paused')) carryOn();
    else if (control === 'retry') onRematch();
    else if (event.code === 'Escape' || event.code === 'KeyQ') leave();
    else return false;
    return true;
  });

  const winner = winnerOf(session.match);
  return (
    <main class="play" data-status={status}>
      <h1 class="unseen">{words.modes.versus}</h1>
      <Arena
        {...{ opponent, isRunning, beat }}
        source={session}
        seats={bySide((side) => seats[side] && (isRunning ? seats[side] : null))}
        notes={bySide((side) => (seats[side] ? <SideKeys keys={seats[side].keys} /> : null))}
        isVeiled={status === 'paused'}
        onFrame={() => {
          refresh();
          setOutcome(session.match.round.outcome);
        }}
      />
      {isRunning ? (
        <IconButton path={PAUSE} label={words.controls.pause} onClick={() => pause()} />
      ) : (
        <Panel title={winner === null ? words.paused : outcomeText(winner, opponent, own)}>
          {winner !== null && <Summary {...bout} />}
          <div class="row">
            <Button isPrimary hint="Enter" onClick={carryOn}>
              {winner === null ? words.resume : own.rematch}
            </Button>
            <Button hint="Q" onClick={leave}>
              {words.quit}
            </Button>
          </div>
        </Panel>
      )}
    </main>
  );
}

function Summary({ session, opponent }: Bout): JSX.Element {
  const { match } = session;
  const { figures } = say(gameWords);
  const { watch, review } = say(hallPageWords);
  const id = useMemo(() => holdReplay(matchReplayOf(session, opponent)), []);
  const totals = bySide((side) => [
    ['rounds', String(winsOf(match)[side])] as const,
    ...totalFigures(match.results, side),
  ]);
  return (
    <>
      <table class="table match-totals">
        <tr>
          <td />
          {sideNames(opponent, say(versusWords)).map((name) => (
            <th scope="col">{name}</th>
          ))}
        </tr>
        {totals[0].map(([name], row) => (
          <tr>
            <th scope="row">{figures[name]}</th>
            {SIDES.map((side) => (
              <td>{totals[side][row][1]}</td>
            ))}
          </tr>
        ))}
      </table>
      <div class="row">
        <a class="button" href={`#/replay/${id}`}>
          {watch}
        </a>
        <a class="button" href={`#/review/${id}`}>
          {review}
        </a>
      </div>
    </>
  );
}
