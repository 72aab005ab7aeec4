import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game, GameEvent } from '../../../engine/state.ts';
import { featWords } from '../../../i18n/feats.ts';
import { useServices } from '../../services/context.ts';
import { useLatest } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { type Cues, cuesOf, type ExtrasProps } from '../stage/cues.ts';
import { GarbageMeter } from '../stage/fight.tsx';
import { celebration, Director, type Mood, type Scene } from './director.ts';
import { EffectLayer, REACH } from './layer.ts';
import styles from './overlay.module.css';

/** The combo at which the walls are alight to the top. */
const HOTTEST_COMBO = 9;

interface Props extends ExtrasProps {
  /** In CSS pixels. */
  readonly cell: number;
  readonly isPlayed: boolean;
  readonly hasWon?: boolean;
}

function isWin(event: GameEvent): boolean {
  return event.kind === 'over' && (event.ending === 'finished' || event.ending === 'time-up');
}

/** Pushes a field down, and lets it spring back. The browser runs this, with no script on each frame. */
function dip(field: Element, pixels: number): void {
  const depths = [0, pixels, -0.2 * pixels, 0];
  field.animate(
    { transform: depths.map((depth) => `translateY(${depth}px)`), offset: [0, 0.2, 0.65, 1], easing: 'ease-out' },
    160 + 14 * pixels,
  );
}

/** All that lies over and around a field: effects, a combo's heat, the seal of a perfect clear, and the meter. */
export function Overlay(props: Props): JSX.Element {
  const { settings } = useServices();
  const { display, feed, cell, hasWon = false } = props;
  const { field } = feed.game.rules;
  const cues = cuesOf(display);
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useLatest(props);
  const mood = useLatest<Mood>(settings.isStill.value ? 'still' : settings.value.effects);
  const showWin = useRef(() => {});
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const layer = new EffectLayer(element, field, cell);
    const director = new Director();
    const sceneOf = (game: Game): Scene => {
      return { game, palette: latest.current.look.palette, mood: mood.current, now: performance.now() };
    };
    let confetti: Element | null = null;
    showWin.current = () => {
      const scene = sceneOf(feed.game);
      layer.add(director.win(scene));
      if (!latest.current.isPlayed) return;
      // A round's win stays on its own board, since the next round soon starts.
      if (latest.current.hasWon === undefined) confetti = celebrate(scene);
      else layer.add(celebration(field, scene));
    };
    cues.onEvents = (events, game) => {
      const staging = director.stage(events, sceneOf(game));
      layer.add(staging.effects);
      if (staging.dip > 0) dip(element.closest('[data-part=field]') as Element, staging.dip * cell);
      if (latest.current.hasWon === undefined && events.some(isWin)) showWin.current();
    };
    return () => {
      layer.stop();
      confetti?.remove();
    };
  }, [feed, field, cell]);
  const hadWon = useRef(hasWon);
  useLayoutEffect(() => {
    if (hasWon && !hadWon.current) showWin.current();
    hadWon.current = hasWon;
  }, [hasWon]);
  return (
    <>
      <div class={styles.effects} data-mood={mood.current} style={{ '--reach': REACH }} aria-hidden="true">
        <Heat cues={cues} />
        <canvas ref={canvas} />
        <Seal cues={cues} />
      </div>
      <GarbageMeter cues={cues} height={field.height} />
    </>
  );
}

/** A combo climbs the walls, for as long as it lasts. */
function Heat({ cues }: { readonly cues: Cues }): JSX.Element {
  return <i class={styles.heat} style={{ '--heat': Math.min(1, cues.combo.value / HOTTEST_COMBO) }} />;
}

function Seal({ cues }: { readonly cues: Cues }): JSX.Element | null {
  const news = cues.news.value;
  return news?.isPerfect ? (
    <b key={news} class={styles.perfectSeal}>
      {say(featWords).perfectClear}
    </b>
  ) : null;
}

/** The window's shorter side, in cells. */
const CELLS = 16;

/** Throws confetti over the whole window, since the result covers the field of a player who has won. Returns its canvas. */
function celebrate(scene: Scene): Element | null {
  const cell = Math.min(innerWidth, innerHeight) / CELLS;
  const area = { width: innerWidth / cell - 2 * REACH, height: innerHeight / cell - REACH, hidden: 0, peek: 0 };
  const [confetti] = celebration(area, scene);
  if (!confetti) return null;
  const canvas = Object.assign(document.createElement('canvas'), { className: styles.confetti, ariaHidden: 'true' });
  document.body.append(canvas);
  new EffectLayer(canvas, area, cell, 1).add([confetti]);
  setTimeout(() => canvas.remove(), confetti.ms);
  return canvas;
}
