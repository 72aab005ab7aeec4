import { DEFAULT_HANDLING } from '../../src/engine/action.ts';
import { DEFAULT_OPTIONS } from '../../src/net/options.ts';
import { randomSecret } from '../../src/records/secret.ts';

/** What a client says at the door. `room` is a code, `'quick'`, or the options of a new room. */
export function entranceTo(room, changes = {}) {
  const named = room === 'quick' ? { kind: 'quick' } : { kind: 'code', code: room };
  return {
    secret: randomSecret(),
    pass: randomSecret(),
    name: 'Lin',
    handling: DEFAULT_HANDLING,
    bot: null,
    watch: false,
    room: typeof room === 'string' ? named : { kind: 'new', options: { ...DEFAULT_OPTIONS, ...room } },
    ...changes,
  };
}
