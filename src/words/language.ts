export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One topic's words in every language. */
export type Words<T> = Readonly<Record<Language, T>>;

/** English sets the shape, so a missing or stray translation is a type error. */
export function defineWords<T>(en: T, zh: NoInfer<T>): Words<T> {
  return { en, zh };
}

/** The first of these tags (`zh-CN`, `en_US.UTF-8`) that we speak, or else English. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const spoken = LANGUAGES.find((language) => tag.toLowerCase().split(/[-_.]/)[0] === language);
    if (spoken) return spoken;
  }
  return 'en';
}
