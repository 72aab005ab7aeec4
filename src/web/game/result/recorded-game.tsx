import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { hallPageWords } from '../../../i18n/hall-page.ts';
import type { Standing } from '../../../records/standing.ts';
import { standingNow } from '../../../records/store.ts';
import { useAllServices } from '../../services/context.ts';
import type { ActiveGame } from '../../services/games.ts';
import { say } from '../../ui/language.ts';
import { useFeatures } from '../feature.tsx';
import styles from './result.module.css';

// What the results of a game and of a match share.

interface RecordedGame {
  /** `null` once the game has been deleted. */
  readonly standing?: Standing | null;
  readonly isStored: boolean;
  /** What opens its replay, even if it could not be stored. */
  readonly id?: string;
}

/** Puts a game that has ended among the records, and says where it stands. */
export function useRecordedGame(game: ActiveGame): RecordedGame {
  const { autosave, records, replays } = useAllServices();
  const { data: standing, isError } = useQuery({
    queryKey: ['records', 'standing', game.id],
    async queryFn() {
      const recorded = await autosave.record(game);
      return standingNow(records, recorded.entry.id).catch(() => recorded);
    },
  });
  const isStored = !isError && standing !== null;
  const id = useMemo(
    () => (isStored ? standing?.entry.id : replays.hold(game.session.replay())),
    [standing?.entry.id, isStored],
  );
  return { standing, isStored, id };
}

export function NotRecorded({ standing, isStored }: RecordedGame): JSX.Element | null {
  const words = say(hallPageWords);
  return isStored ? null : <p class={styles.notSaved}>{standing === null ? words.deleted : words.notSaved}</p>;
}

export function ReplayLinks({ id }: Pick<RecordedGame, 'id'>): JSX.Element | null {
  const words = say(hallPageWords);
  return 'replay' in useFeatures().routes ? (
    <>
      <a class="button" href={id && `#/review/${id}`}>
        {words.review}
      </a>
      <a class="button" href={id && `#/replay/${id}`}>
        {words.watch}
      </a>
    </>
  ) : null;
}
