import type { Feature } from '../../game/feature.tsx';
import Play from './screen.tsx';

export const solo: Feature = { routes: { play: Play } };
