import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { nameOfMode } from '../../../modes/mode.ts';
import { isRanked } from '../../../modes/setup.ts';
import { isSprint, liveFigures, rulesTitle } from '../../../present/figures.ts';
import { exitPath } from '../../../session/purpose.ts';
import { lazy, type ResultProps, useFeatures } from '../../game/feature.tsx';
import { learn } from '../../game/key-list.tsx';
import { PausePanel } from '../../game/panels.tsx';
import styles from '../../game/play.module.css';
import { useSuitsDevice } from '../../game/stage/readouts.tsx';
import { Countdown, Stage } from '../../game/stage/stage.tsx';
import { useSession } from '../../game/stage/use-session.ts';
import { useCommands } from '../../game/use-commands.ts';
import { useServices } from '../../services/context.ts';
import type { ActiveGame } from '../../services/games.ts';
import { useLazy } from '../../ui/hooks.ts';
import { IconButton, PAUSE } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import { KeyHints } from './key-hints.tsx';

const SoloResult = lazy<ResultProps>(() => import('../../game/result/solo-result.tsx'));

/** Shows the current game, whatever its purpose. With none, it looks for a saved one. */
export default function Play(): JSX.Element | null {
  const { games, router } = useServices();
  const { purposes, data } = useFeatures();
  const game = games.current.value;
  useLayoutEffect(() => {
    if (!game)
      void data
        .then(({ autosave }) => autosave.resume())
        .catch(() => false)
        .then((isFound) => isFound || router.go('', 'replace'));
  }, [game]);
  const Screen = (game && purposes[game.purpose.kind]?.Screen) ?? OneBoard;
  return game && <Screen key={Screen === OneBoard || game} game={game} />;
}

function OneBoard({ game }: { readonly game: ActiveGame }): JSX.Element {
  const { games, media, router, settings } = useServices();
  const suitsDevice = useSuitsDevice();
  const { session, purpose } = game;
  const { setup } = session;
  const { purposes, data } = useFeatures();
  const retry = (): void => games.retry(game);
  const { status, beat, stage, pause, resume } = useSession(session, (control) => {
    learn(settings, setup.rules, control);
    if (control === 'retry') retry();
  });
  // A newcomer to gestures gets time to read the first one. The stage must know that from its first render.
  useMemo(() => {
    const { touch, gesturesLearned } = settings.peek();
    session.waitsForMove = media.isTouch.peek() && touch === 'gestures' && gesturesLearned.length === 0;
  }, [session]);
  const commands = useCommands(session, { pause, resume, retry, quit: () => router.go(exitPath(purpose)) });
  const loaded = useLazy(async () =>
    isSprint(session.game) ? Promise.all([data, import('./sprint-figures.ts')]) : null,
  );
  const sprint = useMemo(() => loaded && new loaded[1].SprintFigures(loaded[0], session), [loaded, session]);
  // The host may be away by the end, so the result loads now.
  const { Title, BesideBoard, Result = SoloResult } = purposes[purpose.kind] ?? {};
  useLazy(Result.load);
  const words = say(gameWords);
  const title = (
    <>
      {Title ? <Title game={game} /> : <h1>{rulesTitle(setup.rules.name, words)}</h1>}
      {words.modes[nameOfMode(setup.mode)]}
      {!Title && !isRanked(setup) && ` · ${words.unranked}`}
    </>
  );
  return (
    <main class={styles.play} data-status={status}>
      <Stage
        {...stage}
        isVeiled={(status === 'paused' || status === 'resuming') && isRanked(setup)}
        title={title}
        figures={(board) => (sprint?.addTo(liveFigures(board)) ?? liveFigures(board)).filter(suitsDevice)}
        notes={<KeyHints rules={setup.rules} status={status} commands={commands} />}
      >
        <Countdown beat={beat} />
      </Stage>
      {BesideBoard && <BesideBoard game={game} isRunning={stage.isRunning} />}
      {stage.isRunning && <IconButton path={PAUSE} label={words.controls.pause} onClick={pause} />}
      {status === 'paused' && <PausePanel commands={commands} />}
      {status === 'over' && <Result game={game} commands={commands} finesse={sprint?.finesse} />}
    </main>
  );
}
