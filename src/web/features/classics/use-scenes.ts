import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keyShot, type Shot } from '../../../present/demonstration.ts';
import { useServices } from '../../services/context.ts';

/** Each scene stays up at least this long, so that its caption can be read. */
const SCENE_MS = 6500;
const SHOT_MS = { opening: 1300, closing: 1500, outcome: 1100, fall: 170, shift: 330, other: 750 };

interface Scenes {
  readonly scene: number;
  readonly shot: Shot;
  /** How much of the scene has been shown, from 0 to 1. */
  readonly progress: number;
  readonly isRunning: boolean;
  readonly toggle: () => void;
  readonly step: () => void;
  readonly open: (scene: number) => void;
}

function shotMs(shots: readonly Shot[], index: number): number {
  const { move, outcome } = shots[index];
  if (index === 0) return SHOT_MS.opening;
  if (index === shots.length - 1) {
    const spent = shots.slice(0, -1).reduce((sum, _, earlier) => sum + shotMs(shots, earlier), 0);
    return Math.max(SHOT_MS.closing, SCENE_MS - spent);
  }
  if (outcome) return SHOT_MS.outcome;
  if (move === 'fall') return SHOT_MS.fall;
  return move === 'left' || move === 'right' ? SHOT_MS.shift : SHOT_MS.other;
}

function useIsSeen(element: RefObject<Element | null>): boolean {
  const [isInView, setInView] = useState(false);
  const [isHidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries[entries.length - 1].isIntersecting));
    const onVisibility = (): void => setHidden(document.hidden);
    if (element.current) observer.observe(element.current);
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', onVisibility);
    };
  }, []);
  return isInView && !isHidden;
}

/** Shows scenes in a loop while `screen` can be seen. With reduced motion it waits on each one's telling picture. */
export function useScenes(scenes: readonly (readonly Shot[])[], screen: RefObject<Element | null>): Scenes {
  const { settings } = useServices();
  const [wantsRunning, setRunning] = useState<boolean | null>(null);
  const isRunning = wantsRunning ?? !settings.isStill.value;
  const opening = (scene: number): readonly [number, number] => [scene, isRunning ? 0 : keyShot(scenes[scene])];
  const [[scene, index], setPlace] = useState(() => opening(0));
  const shots = scenes[scene];
  const advance = (): void =>
    setPlace(index + 1 < shots.length ? [scene, index + 1] : [(scene + 1) % scenes.length, 0]);
  const isSeen = useIsSeen(screen);
  useEffect(() => {
    if (!isRunning || !isSeen) return;
    const timer = setTimeout(advance, shotMs(shots, index));
    return () => clearTimeout(timer);
  }, [isRunning, isSeen, scene, index]);
  return {
    scene,
    shot: shots[index],
    progress: index / (shots.length - 1),
    isRunning,
    toggle: () => {
      if (!isRunning && wantsRunning === null) setPlace([scene, 0]);
      setRunning(!isRunning);
    },
    step: () => {
      setRunning(false);
      advance();
    },
    open: (next) => setPlace(opening(next)),
  };
}
