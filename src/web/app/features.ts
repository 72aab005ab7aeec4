// The list of features, one to a line. The page works without any of them but `home` and `solo`.
export { classics } from '../features/classics/feature.ts';
export { computer } from '../features/computer/feature.ts';
export { contest } from '../features/contest/feature.ts';
export { hall } from '../features/hall/feature.ts';
export { help } from '../features/help/feature.ts';
export { home } from '../features/home/feature.ts';
export { learn } from '../features/learn/feature.ts';
export { player } from '../features/player/feature.ts';
export { race } from '../features/race/feature.ts';
export { replay } from '../features/replay/feature.ts';
export { room } from '../features/room/feature.ts';
export { settings } from '../features/settings/feature.ts';
export { solo } from '../features/solo/feature.ts';
export { teaching } from '../features/teaching/feature.ts';
export { tournament } from '../features/tournament/feature.ts';
export { versus } from '../features/versus/feature.ts';
export { workshop } from '../features/workshop/feature.ts';
