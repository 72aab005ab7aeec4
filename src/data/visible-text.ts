/** Joiners, variation selectors and flag tags, which emoji and some scripts need after one of their characters. */
const SHAPING = /^(?:\u200c|\u200d|\p{Variation_Selector}|[\u{e0020}-\u{e007f}])+$/u;

/** The text on one line, without the characters that draw nothing and could hide a difference between two names. */
export function visibleText(text: string): string {
  const isShaping = (run: string, at: number): boolean =>
    SHAPING.test(run) && /[^\s\p{ASCII}]/u.test(text[at - 1] ?? '');
  return text
    .replace(/\p{Default_Ignorable_Code_Point}+/gu, (run, at: number) => (isShaping(run, at) ? run : ''))
    .replace(/[\s\u2800\u{1d159}]+/gu, ' ')
    .trim();
}
