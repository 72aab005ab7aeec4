import { featWords } from '../i18n/feats.ts';
import { gameWords } from '../i18n/game.ts';
import { hallWords } from '../i18n/hall.ts';
import type { Language } from '../i18n/language.ts';
import { within } from '../i18n/problem.ts';
import { isSolo } from '../modes/setup.ts';
import { formatNumber, formatTime } from '../present/figures.ts';
import { tableTitle } from '../present/hall.ts';
import { matchSummary } from '../present/match-figures.ts';
import { tableOf } from '../records/table.ts';
import { type Replay, verify } from '../replay/replay.ts';
import { loadReplayFile } from './load-replay.ts';
import { EXIT, print, printable } from './output.ts';

/** One false figure spoils many after it, so the first few say enough. */
const MISMATCHES_SHOWN = 5;

export async function verifyFile(path: string, language: Language): Promise<void> {
  const words = hallWords[language];
  const replay = await loadReplayFile(path);
  const mismatches = within(path, () => verify(replay));
  if (mismatches.length === 0) {
    const line = isSolo(replay.setup) ? summary(replay, language) : matchSummary(replay, language);
    print(printable(`${words.verified}: ${line}`));
    return;
  }
  print(words.notVerified);
  for (const { figure, stated, real } of mismatches.slice(0, MISMATCHES_SHOWN)) {
    print(printable(`  ${words.mismatch(figure, JSON.stringify(stated), JSON.stringify(real))}`));
  }
  process.exitCode = EXIT.failedCheck;
}

function summary({ setup, result }: Replay, language: Language): string {
  const { figures } = gameWords[language];
  const { endings } = featWords[language];
  return [
    tableTitle(tableOf(setup), language),
    result.ending ? endings[result.ending] : hallWords[language].notFinished,
    ...(['score', 'lines', 'pieces'] as const).map((name) => `${figures[name]} ${formatNumber(result[name])}`),
    `${figures.time} ${formatTime(result.time)}`,
  ].join(' · ');
}
