import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';

const IdentitySchema = v.object({ secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)) });

/** The secret of a device, from which those of the players known by name are worked out. It is never shown or exported. */
export const identityStore: Store<string> = {
  key: 'identity',
  empty: '',
  ...defineFormat({
    name: 'fangkuai-identity',
    version: 1,
    schema: IdentitySchema,
    read: ({ secret }) => secret,
    write: (secret) => ({ secret }),
  }),
};
