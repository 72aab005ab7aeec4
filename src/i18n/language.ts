/** Every language: its name in itself, and its tag for HTML and `Intl`. */
export const ABOUT = {
  en: { name: 'English', tag: 'en' },
  zh: { name: '中文', tag: 'zh-CN' },
};

export type Language = keyof typeof ABOUT;
export const LANGUAGES = Object.keys(ABOUT) as Language[];

/** For a player who speaks none of our languages, and for `Error.message`. */
export const DEFAULT_LANGUAGE = 'en';

/** One topic's words, in every language. */
export type Words<T> = Readonly<Record<Language, T>>;

/** The English words set the shape, so a language that lacks a word is a type error. */
export function defineWords<T>(words: { readonly en: T } & Words<NoInfer<T>>): Words<T> {
  return words;
}

/** Each language with its name, for a picker. */
export const LANGUAGE_CHOICES = LANGUAGES.map((language) => [language, ABOUT[language].name] as const);

/** The language of a tag such as `zh-CN` or `en_US.UTF-8`. One for the tag's region wins over the general one. */
export function findLanguage(tag: string): Language | undefined {
  const [general, region] = tag.trim().toLowerCase().split(/[-_.]/);
  return [`${general}-${region}`, general].find((code): code is Language => Object.hasOwn(ABOUT, code));
}

/** The first of these tags that we speak. */
export function pickLanguage(tags: readonly string[]): Language {
  return tags.map(findLanguage).find(Boolean) ?? DEFAULT_LANGUAGE;
}
