import { FILE_KINDS, type FileKind } from '../i18n/facts.ts';
import type { InputError } from '../i18n/problem.ts';
import { dataProblem } from '../i18n/problems/data.ts';

/** What a file's data is. Rule files and scenarios need not say, so their keys tell. */
export function kindOf(data: unknown): FileKind | undefined {
  const first: Record<string, unknown> = Object(Array.isArray(data) ? data[0] : data);
  if ('format' in first) return first === data ? FILE_KINDS.find((kind) => kind === first.format) : undefined;
  if ('moves' in first || 'queue' in first) return 'scenario';
  return first === data && ('extends' in first || 'field' in first) ? 'fangkuai-rules' : undefined;
}

/** The error for data that is not of this format, which names what it is instead. */
export function wrongKind(data: unknown, format: string): InputError {
  return dataProblem.wrongFormat(format, kindOf(data));
}

/** For a format that need not state itself: refuses what is plainly something else. */
export function refuseOtherKinds(data: unknown, format: FileKind): void {
  if ((kindOf(data) ?? format) !== format) throw wrongKind(data, format);
}
