import * as v from 'valibot';
import { TableSchema } from '../records/table.ts';
import { count, ResultSchema } from '../replay/schema.ts';
import { caller, id, nothing, text } from './call-parts.ts';
import { SecretSchema as secret } from './messages.ts';

export const CLASS_LIMITS = { pupils: 300, pupilsACall: 40, numberLength: 30, classesATeacher: 50 } as const;

const listed = { number: text, name: text };

const ClassSchema = v.object({
  id,
  title: v.string(),
  /** Signs the teacher in. */
  code: v.string(),
  /** In the order of the teacher's list. */
  pupils: v.array(v.object({ ...listed, player: id, code: v.string() })),
  /** The first to close comes first. */
  contests: v.array(
    v.object({
      id,
      title: v.string(),
      closesAt: count,
      bests: v.array(v.object({ player: id, table: TableSchema, result: ResultSchema })),
    }),
  ),
});

export type SchoolClass = v.InferOutput<typeof ClassSchema>;
export type ListedPupil = v.InferOutput<v.ObjectSchema<typeof listed, undefined>>;

/** All but `signOut` are for a class's teacher alone. */
export const CLASS_CALLS = {
  newClass: { request: v.object({ ...caller, title: text }), answer: v.object({ id }) },
  myClasses: { request: v.object({ secret }), answer: v.array(v.object({ id, title: v.string() })) },
  class: { request: v.object({ secret, id }), answer: ClassSchema },
  /** A pupil whose number is in the class already only gets the new name. */
  addPupils: {
    request: v.object({ secret, id, pupils: v.pipe(v.array(v.object(listed)), v.maxLength(CLASS_LIMITS.pupilsACall)) }),
    answer: nothing,
  },
  /** Erases the pupil from the host. */
  removePupil: { request: v.object({ secret, id, player: id }), answer: nothing },
  /** For a lost slip. The pupil is signed out everywhere. */
  newSlip: { request: v.object({ secret, id, player: id }), answer: nothing },
  newTeacherCode: { request: v.object({ secret, id }), answer: nothing },
  /** The host forgets this secret. */
  signOut: { request: v.object({ secret }), answer: nothing },
} as const;
