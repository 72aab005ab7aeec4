import type { Feature } from '../../game/feature.tsx';
import Home from './screen.tsx';

export const home: Feature = { routes: { home: Home } };
