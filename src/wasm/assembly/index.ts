// The module's exports. `Exports` in src/wasm/wasm.ts gives their types to the rest of the game.
import { rows } from './piece';
import { spots } from './spots';

export { prepareEvaluation } from './evaluation';
export { floodFrom, floodFromSky } from './flood';
export { addCell, addKick, addRotation, definePiece, setPoint } from './piece';
export { addHazard, prepareField, scoreSpots, surveyStack, valueAfter } from './score';
export { countSpots, listSpots } from './spots';
export { prepareSurface } from './surface';
export * from './weights';

export function rowsAddress(): usize {
  return changetype<usize>(rows);
}

export function spotsAddress(): usize {
  return changetype<usize>(spots);
}
