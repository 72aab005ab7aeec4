import { webWords } from '../../words/web.ts';
import { notify, reportProblem } from '../notices.ts';
import { say } from '../state.ts';

// The ways that a player's things leave and enter the page.

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Asks for a file, and reports whatever `open` throws. */
export function pickFile(open: (file: File) => Promise<void>): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && open(input.files[0]).catch(reportProblem));
  input.click();
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(say(webWords).copied);
  } catch {
    // A page served over plain HTTP has no clipboard, so the player copies by hand.
    prompt(say(webWords).copyThis, text);
  }
}

/** A link to one of the game's screens, without the query that opened this visit. */
export function linkTo(path: string): string {
  return `${location.origin}${location.pathname}#/${path}`;
}
