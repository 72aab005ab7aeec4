import { InputError } from '../i18n/problem.ts';
import type { Refusal } from '../net/messages.ts';

/** Thrown by a route to turn a request down. */
export class Refused extends Error {
  readonly refusal: Refusal;
  readonly status: number;

  constructor(refusal: Refusal, status: number) {
    super(refusal);
    this.refusal = refusal;
    this.status = status;
  }
}

/** Reads what a client sent. A fault in it is the client's, unlike one in the host's own data. */
export function orRefuse<T>(read: () => T, refusal: Refusal = 'badRequest'): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new Refused(refusal, 400) : error;
  }
}
