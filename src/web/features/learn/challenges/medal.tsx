import type { JSX } from 'preact';
import type { Medal } from '../../../../coach/challenges/challenge.ts';
import { challengeWords } from '../../../../i18n/challenges.ts';
import { say } from '../../../ui/language.ts';
import styles from './challenges.module.css';

export function sealOf(medal: Medal): string {
  return challengeWords.zh.medals[medal][0];
}

/** One that has not been earned is an empty ring. */
export function MedalDisc({ medal }: { readonly medal?: Medal }): JSX.Element {
  const words = say(challengeWords);
  return (
    <span class={styles.medal} data-medal={medal} role="img" aria-label={medal ? words.medals[medal] : words.noMedal}>
      <span lang="zh-CN">{medal && sealOf(medal)}</span>
    </span>
  );
}
