import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact';
import { contestWords } from '../../../i18n/contest.ts';
import { parseContestText } from '../../../net/contest-link.ts';
import { isHostedContest } from '../../../records/purpose.ts';
import type { ScreenProps } from '../../platform/router.ts';
import { linkTo } from '../../platform/router.ts';
import { useAllServices } from '../../services/context.ts';
import { say } from '../../ui/language.ts';
import { Page, Section } from '../../ui/page.tsx';
import styles from './contest.module.css';
import { ContestForm } from './form.tsx';
import { HostedContest } from './hosted.tsx';
import { ContestGame, Missing, PlayForm, Share } from './parts.tsx';

/** `#/contest` makes one, and `#/contest/for/<id>` one for a class. `#/contest/<id>` is one of the host's, and `#/contest/<text>` one that needs no host. */
export default function ContestScreen({ arg }: ScreenProps): JSX.Element {
  if (arg === '' || arg.startsWith('for/')) return <ContestForm classId={arg.split('/')[1]} />;
  const id = arg.toLowerCase().replace(/\/$/, '');
  return isHostedContest(id) ? <HostedContest key={id} id={id} /> : <LinkedContest key={arg} text={arg} />;
}

/** A contest with no host. Its players hand in their replays. */
function LinkedContest({ text }: { readonly text: string }): JSX.Element {
  const { host } = useAllServices();
  const words = say(contestWords);
  const { data: options, error } = useQuery({
    queryKey: ['contest link', text],
    queryFn: () => parseContestText(text),
  });
  if (!options) return <Missing problem={error} />;
  return (
    <Page title={options.title || words.one} back="together">
      <div class={styles.byHand}>
        <div class={`section ${styles.entry}`}>
          <ContestGame options={options} />
          <PlayForm contest={text} options={options} />
          <p class="quiet">{words.handIn}</p>
        </div>
        <Share link={linkTo(`contest/${text}`)} warning={host.isLoopback ? words.onlyHere : undefined} />
        <Section title={words.byHand}>
          <p class="quiet">{words.collect}</p>
          <code>fangkuai scores import {words.folder}</code>
          <code>fangkuai scores --csv</code>
        </Section>
      </div>
    </Page>
  );
}
