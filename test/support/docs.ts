import { readFileSync } from 'node:fs';

/** The first fenced block in a language on a page of the manual. */
export function exampleIn(page, language) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  return text.split(`\`\`\`${language}\n`)[1].split('```')[0];
}
