import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { pictureHash } from '../../../engine/picture.ts';
import { describeError } from '../../../i18n/problem.ts';
import { raceWords } from '../../../i18n/race.ts';
import { startGame } from '../../../modes/setup.ts';
import { formatNumber } from '../../../present/figures.ts';
import { headway } from '../../../present/race.ts';
import { tableOf } from '../../../records/table.ts';
import { Track } from '../../../replay/track.ts';
import type { Session } from '../../../session/session.ts';
import { drawGame, FieldView } from '../../game/board/field.ts';
import { flat } from '../../game/board/tiles.ts';
import { useDevices } from '../../game/context.ts';
import { everyFrame } from '../../platform/frames.ts';
import { useServices } from '../../services/context.ts';
import type { ActiveGame } from '../../services/games.ts';
import { classes } from '../../ui/classes.ts';
import { language, say } from '../../ui/language.ts';
import styles from './ghost.module.css';
import { usePlace } from './placing.ts';
import { ghostOf, type Rival, useRival } from './rival.ts';

/** From this many columns, a ghost is too small to read in the side column of a phone. */
const BROAD = 13;

interface Props {
  readonly rival: Rival;
  readonly session: Session;
  readonly isRunning: boolean;
}

/** The rival's game, on a small board that keeps to the session's clock. */
export default function Ghost({
  game,
  isRunning,
}: {
  readonly game: ActiveGame;
  readonly isRunning: boolean;
}): JSX.Element | null {
  const { notices } = useServices();
  const { data: rival, error } = useRival(ghostOf(game));
  useLayoutEffect(
    () => void (error && notices.notify(say(raceWords).ghostLost(describeError(error, language.peek())))),
    [error],
  );
  return rival ? <GhostBoard key={rival} rival={rival} session={game.session} isRunning={isRunning} /> : null;
}

function GhostBoard({ rival, session, isRunning }: Props): JSX.Element {
  const { media } = useServices();
  const devices = useDevices();
  const words = say(raceWords);
  const { setup, replay } = rival;
  const box = useRef<HTMLElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const track = useMemo(() => new Track(startGame(setup), replay.logs[0][0]), [rival, session]);
  const place = usePlace(box, setup.rules.field);
  const look = devices.lookFor(setup.rules);
  const size = Math.max(1, Math.floor((place?.cell ?? 0) * media.pixelRatio.value));
  const lead = useSignal(0);

  useLayoutEffect(() => {
    // A skin's tiles are lost at this size.
    const plain = { ...look, tile: flat };
    const view = new FieldView(canvas.current as HTMLCanvasElement, setup.rules.field, plain, size);
    const { by } = tableOf(setup);
    const { game } = track;
    game.events = null;
    let drawn: number | null = null;
    const frame = (): void => {
      if (session.game.time > game.time) track.runTo(session.game.time);
      lead.value = headway(by, session.game) - headway(by, game);
      const picture = pictureHash(game);
      if (picture !== drawn) drawGame(view, game, false);
      drawn = picture;
    };
    frame();
    return isRunning ? everyFrame(frame) : undefined;
  }, [track, isRunning, look.key, size, media.pixelRatio.value]);

  const { frame, text, label } = look.palette;
  const style = {
    left: `${place?.left}px`,
    top: `${place?.top}px`,
    width: `${place?.width}px`,
    color: text,
    '--frame': frame,
    '--label': label,
  };
  const shape = classes(
    styles.ghost,
    setup.rules.field.width >= BROAD && styles.broad,
    place?.hasTextBeside && styles.textBeside,
  );
  const sign = lead.value > 0 ? '+' : lead.value < 0 ? '−' : '±';
  return (
    <aside ref={box} class={shape} style={style} hidden={!place} aria-label={words.ghost}>
      <bdi>{rival.name || words.ghost}</bdi>
      <b data-lead={sign}>{sign + formatNumber(Math.abs(lead.value))}</b>
      <canvas ref={canvas} />
    </aside>
  );
}
