import type { JSX } from 'preact';
import { everyoneWords } from '../../../i18n/everyone.ts';
import type { HallAnswer } from '../../../net/hall-calls.ts';
import { CodeForm } from '../../game/players/sign-in.tsx';
import { useServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';

/** A link only fills in the code, so nobody becomes another player by opening one. */
export function ClaimScreen({ code }: { readonly code: string }): JSX.Element {
  const { router } = useServices();
  const words = say(everyoneWords);
  const onDone = ({ slip }: HallAnswer<'claim'>): void =>
    router.go(slip === 'teacher' ? 'class' : slip ? 'together' : 'player', 'replace');
  return (
    <Page title={words.enterCode} back="player">
      <div class="section prompt">
        <CodeForm label={words.code} action={words.claim} help={words.claimHelp} code={code} onDone={onDone} />
      </div>
    </Page>
  );
}
