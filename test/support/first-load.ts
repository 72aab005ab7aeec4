import { readFileSync } from 'node:fs';

/** The built page's HTML, and the scripts and styles that it names. */
export function firstLoadFiles(): string[] {
  const html = readFileSync('dist/web/index.html', 'utf8');
  return ['index.html', ...(html.match(/(?<=(src|href)="\.\/)assets\/[\w.-]+/g) ?? [])];
}
