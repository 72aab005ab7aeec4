import { DEFAULT_LANGUAGE, type Language, type Words } from './language.ts';

/** Something wrong in what a person gave us. `code` is for programs, `describe` for people. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: string;
  readonly #reason: (language: Language) => string;
  readonly #places: string[] = [];

  constructor(code: string, reason: (language: Language) => string) {
    super(reason(DEFAULT_LANGUAGE));
    this.code = code;
    this.#reason = reason;
  }

  /** Says where it happened. Each call adds a wider place in front: a key, then its file. */
  at(place: string): this {
    if (place) this.#places.unshift(place);
    this.message = this.describe(DEFAULT_LANGUAGE);
    return this;
  }

  describe(language: Language): string {
    return [...this.#places, this.#reason(language)].join(': ');
  }
}

/** A sentence that holds another error's gives a function, to be told the language. */
type Sentence = (...facts: never[]) => string | ((language: Language) => string);
type Makers<Sentences> = {
  readonly [Code in keyof Sentences]: Sentences[Code] extends (...facts: infer Facts) => unknown
    ? (...facts: Facts) => InputError
    : never;
};

/** Turns a topic's sentences into error makers: `throw boardProblem.rowWidth(3, 9, 10)`. Each key is an error's code. */
export function defineProblems<T extends Record<string, Sentence>>(
  sentences: { readonly en: T } & Words<NoInfer<T>>,
): Makers<T> {
  const maker =
    (code: string) =>
    (...facts: never[]) =>
      new InputError(code, (language) => {
        const text = sentences[language][code](...facts);
        return typeof text === 'string' ? text : text(language);
      });
  return Object.fromEntries(Object.keys(sentences.en).map((code) => [code, maker(code)])) as Makers<T>;
}

/** Runs `work`, adding `place` to any input error that it throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error.at(place) : error;
  }
}

/** `within`, for work that has to be waited for. */
export async function withinAsync<T>(place: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof InputError ? error.at(place) : error;
  }
}

export function describeError(error: unknown, language: Language): string {
  if (error instanceof InputError) return error.describe(language);
  return error instanceof Error ? error.message : String(error);
}

/** Several errors as one message, cut short after a dozen. */
export function describeAll(errors: readonly InputError[], language: Language): string {
  const shown = errors.slice(0, 12).map((error) => error.describe(language));
  return shown.join(' · ') + (errors.length > shown.length ? ` · … (+${errors.length - shown.length})` : '');
}

/** A person's own text inside a message: quoted, escaped and kept short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
