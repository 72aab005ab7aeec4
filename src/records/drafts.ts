import * as v from 'valibot';
import { defineFormat, type Store } from '../data/format.ts';
import { readEach } from '../data/salvage.ts';
import { validate } from '../data/validate.ts';
import { LETTERS } from '../engine/piece.ts';
import type { Rules } from '../engine/rules.ts';
import type { Sketches } from '../rules/drawing.ts';
import { parseRules } from '../rules/schema.ts';
import { ownRulesStore } from './own-rules.ts';

/** A rule set that has been worked on and not saved. */
export interface SavedDraft {
  readonly id: number;
  /** The built-in or saved set that it started from; `null` for any other, such as a file's. */
  readonly source: string | null;
  readonly rules: Rules;
  /** The last rule file that was typed with no error, if any. The form may have changed `rules` since. */
  readonly text?: string;
  /** Its rule file as typed, for as long as that has an error. `rules` are then the last good ones. */
  readonly faultyText: string | null;
  /** Pieces that are half drawn, if there are any. `rules` have their last playable shapes. */
  readonly sketches?: Sketches;
}

const DrawingSchema = v.pipe(v.string(), v.maxLength(2000), v.regex(/^\s*(-?\d,-?\d(\s+|$))*$/));

const DraftSchema = v.object({
  id: v.number(),
  source: v.nullable(v.string()),
  rules: v.unknown(),
  text: v.optional(v.string()),
  faultyText: v.nullable(v.string()),
  sketches: v.optional(v.record(v.picklist(LETTERS), v.pipe(v.array(DrawingSchema), v.minLength(1), v.maxLength(4)))),
});

const draftsFormat = defineFormat({
  name: 'fangkuai-drafts',
  version: 1,
  schema: v.object({ drafts: v.array(v.unknown()) }),
  read: ({ drafts }, report): readonly SavedDraft[] => readEach('drafts', drafts, parseDraft, report),
  write: (drafts) => ({ drafts }),
});

/** The unsaved drafts of every tab, the latest first. */
export const draftsStore: Store<readonly SavedDraft[]> = {
  key: 'workshop',
  empty: [],
  merge: (here, imported) => [...here, ...imported.filter((draft) => !here.some((known) => known.id === draft.id))],
  ...draftsFormat,
  parse(stored, report) {
    // The first release kept its one draft under this key as a list of saved sets.
    if (Object(stored).format !== ownRulesStore.name) return draftsFormat.parse(stored, report);
    return ownRulesStore.parse(stored, report).map((rules, id) => ({ id, source: null, rules, faultyText: null }));
  },
};

function parseDraft(stored: unknown): SavedDraft {
  const draft = validate(DraftSchema, stored);
  return { ...draft, rules: parseRules(draft.rules) };
}
