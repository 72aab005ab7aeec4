import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { ABOUT, LANGUAGES } from '../../../i18n/language.ts';
import { webWords } from '../../../i18n/web.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { lazy, ScreenLink, useFeatures } from '../../game/feature.tsx';
import { hasStored } from '../../platform/has-stored.ts';
import { useServices } from '../../services/context.ts';
import { KeyHint } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { useEnter } from '../../ui/hooks.ts';
import { SEAL } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import styles from './home.module.css';
import { ModePicker } from './mode-picker.tsx';
import { RuleSetPicker } from './rule-set-picker.tsx';

const PLACES = ['hall', 'workshop', 'settings'] as const;

// What home says to someone who has played here loads late, into room that is kept for it.
const Best = lazy<object>(() => import('./progress.tsx').then((module) => ({ default: module.Best })));
const PlayerRow = lazy<object>(() => import('./player-row.tsx'));
const Shortcuts = lazy(() => import('./progress.tsx'));

export default function Home(): JSX.Element {
  const { games, ruleSets, settings } = useServices();
  const words = say(webWords);
  const next = LANGUAGES[(LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length];
  const { NextLesson } = useFeatures().slots;
  const [hasPlayed, setPlayed] = useState(games.current.peek() ? true : undefined);
  useLayoutEffect(() => void (hasPlayed || hasStored('lessons', 'players').then(setPlayed)), []);
  const play = (): void => games.playSelection(ruleSets.selection.peek());
  const { rules, mode } = ruleSets.selection.value;
  useEnter(play);
  return (
    <main class={styles.home}>
      <header>
        <Seal />
        <h1>
          Fangkuai <span lang="zh-CN">方块</span>
        </h1>
        <button type="button" class={styles.place} lang={ABOUT[next].tag} onClick={() => settings.chooseLanguage(next)}>
          {ABOUT[next].name}
        </button>
      </header>
      {hasPlayed && <PlayerRow />}
      <RuleSetPicker onPlay={play} />
      <ModePicker />
      <div class={styles.mainActions}>
        <button type="button" class="button captioned" data-primary aria-describedby="chosen" onClick={play}>
          <span>
            {words.play} <KeyHint label="Enter" />
          </span>
          <small id="chosen" aria-hidden="true">
            {rulesTitle(rules.name, say(gameWords))} · {say(gameWords).modes[mode]}
            {hasPlayed && <Best />}
          </small>
        </button>
        <ScreenLink class="button captioned" to="together">
          {words.places.together}
          <small>{words.pitches.together}</small>
        </ScreenLink>
        <ScreenLink class="button captioned" to="learn">
          {words.places.learn}
          <small>{hasPlayed && NextLesson ? <NextLesson fallback={words.pitches.learn} /> : words.pitches.learn}</small>
        </ScreenLink>
      </div>
      <div class={classes(styles.shortcuts, hasPlayed === false && styles.none)}>{hasPlayed && <Shortcuts />}</div>
      <nav aria-label={words.morePlaces}>
        {/* Whoever has played finds the help in the pause. */}
        {([hasPlayed ? 'player' : 'help', ...PLACES] as const).map((place) => (
          <ScreenLink class={styles.place} to={place}>
            {words.places[place]}
          </ScreenLink>
        ))}
      </nav>
    </main>
  );
}

function Seal(): JSX.Element {
  return (
    <svg class={styles.seal} viewBox="0 0 36 36" aria-hidden="true">
      <rect width="36" height="36" rx="6" />
      <path d={SEAL} />
    </svg>
  );
}
