import { type Feature, lazyFrom } from '../../game/feature.tsx';

const screen = lazyFrom(() => import('./screens.ts'));

export const classics: Feature = { routes: { classics: screen('classics'), compare: screen('compare') } };
