import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell has no window of its own to draw, so the tests take far less time in it. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

export function launchOptions() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? onPath;
  if (!executablePath) {
    console.error('Chromium is missing. Install it (`sudo apt install chromium`), or set CHROMIUM to its path.');
    process.exit(2);
  }
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}
