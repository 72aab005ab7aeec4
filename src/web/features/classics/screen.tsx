import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import { CLASSICS, type Classic, TRAITS } from '../../../present/classic-scenes.ts';
import { BUILT_IN } from '../../../rules/built-in.ts';
import { SamplePicture } from '../../game/board/picture.tsx';
import { ScreenLink } from '../../game/feature.tsx';
import { namesIn, pathOf, type ScreenProps } from '../../platform/router.ts';
import { useServices } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/choices.tsx';
import { useEnter } from '../../ui/hooks.ts';
import { say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import styles from './classics.module.css';
import { Demonstration } from './demonstration.tsx';
import { classicsWords } from './words.ts';

/** The five classics side by side or, at `#/classics/NAME`, the page of one. */
export default function Classics({ arg }: ScreenProps): JSX.Element {
  const [asked] = namesIn(arg);
  const name = CLASSICS.find((classic) => classic === asked?.toLowerCase());
  useLayoutEffect(() => void scrollTo(0, 0), [name]);
  return name ? <ClassicPage name={name} /> : <AllFive unknown={asked} />;
}

function AllFive({ unknown }: { readonly unknown?: string }): JSX.Element {
  const { media } = useServices();
  const words = say(classicsWords);
  return (
    <Page title={words.title} back="learn">
      <p class={styles.lead}>{unknown ? words.unknown(unknown.slice(0, 40)) : words.intro}</p>
      <div class={styles.five}>
        {CLASSICS.map((name) => (
          <a class="section" href={`#/classics/${name}`}>
            <div class={styles.picture}>
              <SamplePicture
                rules={BUILT_IN[name]}
                cell={Math.floor((media.matches('(min-width: 56rem)').value ? 200 : 80) / BUILT_IN[name].field.height)}
              />
            </div>
            <h2>
              {say(gameWords).ruleSets[name].title} <small>{words.sets[name].kind}</small>
            </h2>
            <dl>
              {TRAITS.map((trait) => (
                <>
                  <dt>{words.traits[trait]}</dt>
                  <dd>{words.sets[name].brief[trait]}</dd>
                </>
              ))}
            </dl>
          </a>
        ))}
      </div>
      <div class={`row ${styles.foot}`}>
        <p class="quiet">{words.common}</p>
        <ScreenLink to="compare">{words.compare}</ScreenLink>
      </div>
    </Page>
  );
}

function ClassicPage({ name }: { readonly name: Classic }): JSX.Element {
  const { games, router, settings } = useServices();
  const words = say(classicsWords);
  const { ruleSets } = say(gameWords);
  const { kind, program, note } = words.sets[name];
  const play = (): void => {
    settings.change({ rules: name });
    games.playSelection({ rules: BUILT_IN[name], mode: 'marathon', seed: null });
  };
  useEnter(play);
  const action = (
    <Button isPrimary hint="Enter" onClick={play}>
      {words.play(ruleSets[name].title)}
    </Button>
  );
  return (
    <Page title={ruleSets[name].title} back="classics" actions={action}>
      <p class={styles.lead}>
        <strong>{kind}</strong> {program}
      </p>
      <Demonstration key={name} name={name} />
      <p class={`${styles.note} quiet`}>{note}</p>
      <div class={`row ${styles.foot}`}>
        <Choices
          label={words.title}
          value={name}
          options={CLASSICS.map((classic) => [classic, ruleSets[classic].title])}
          onChange={(classic) => router.go(`classics/${classic}`, 'replace')}
        />
        <ScreenLink to={pathOf('compare', name)}>{words.compareWith}</ScreenLink>
      </div>
    </Page>
  );
}
