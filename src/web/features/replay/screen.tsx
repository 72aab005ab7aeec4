import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { hallWords } from '../../../i18n/hall.ts';
import { describeError } from '../../../i18n/problem.ts';
import { viewerWords } from '../../../i18n/viewer.ts';
import { Playback, surveying } from '../../../replay/playback.ts';
import { runWithoutBlocking } from '../../../replay/steps.ts';
import { ScreenLink } from '../../game/feature.tsx';
import { pickFile } from '../../platform/files.ts';
import type { ScreenProps } from '../../platform/router.ts';
import type { AllServices } from '../../services/context.ts';
import { useAllServices } from '../../services/context.ts';
import { openFile } from '../../services/open-file.ts';
import { isLocalId } from '../../services/replays.ts';
import { Button } from '../../ui/button.tsx';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import styles from './replay.module.css';
import { Viewer } from './viewer.tsx';

async function open({ replays, router }: AllServices, id: string): Promise<{ id: string; playback: Playback } | null> {
  if (id === '') return null;
  const replay = await replays.load(id);
  const playback = new Playback(replay, await runWithoutBlocking(surveying(replay)));
  // On the way back from a review, it waits where the player left it.
  const { time } = router.state;
  playback.seek(typeof time === 'number' ? time : 0);
  if (time === undefined) playback.play(performance.now());
  return { id, playback };
}

export default function ReplayScreen({ arg }: ScreenProps): JSX.Element | null {
  const services = useAllServices();
  const words = say(viewerWords);
  const { data: opened, error } = useQuery({ queryKey: ['playback', arg], queryFn: () => open(services, arg) });
  if (opened) return <Viewer key={opened} id={opened.id} playback={opened.playback} />;
  if (opened === undefined && !error) return null;
  return (
    <Page title={words.title}>
      <div class={`empty ${styles.noReplay}`}>
        {error && (
          <div role="alert">
            <h2>{words.cannotOpen}</h2>
            <p>{describeError(error, language.value)}</p>
          </div>
        )}
        <p>{isLocalId(arg) ? words.askForLink : words.invitation}</p>
        <div class="row">
          <Button isPrimary onClick={() => pickFile((file) => openFile(services, file))}>
            {words.open}
          </Button>
          <ScreenLink to="hall">{say(hallWords).title}</ScreenLink>
        </div>
      </div>
    </Page>
  );
}
