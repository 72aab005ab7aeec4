import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Piece } from '../../../engine/piece.ts';
import type { Rules } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { rulesWords } from '../../../i18n/rules.ts';
import {
  compareRules,
  describeDifference,
  nameToCompare,
  type Pair,
  THIS_GAME,
} from '../../../present/compare-rules.ts';
import { describePart } from '../../../present/describe-rules.ts';
import { rulesTitle } from '../../../present/figures.ts';
import { findNamed } from '../../../records/own-rules.ts';
import { BUILT_IN } from '../../../rules/built-in.ts';
import { boundsOf, cellsOf } from '../../../rules/drawing.ts';
import { SamplePicture } from '../../game/board/picture.tsx';
import { ShapePicture } from '../../game/board/shape-picture.tsx';
import { namesIn, pathOf, type ScreenProps } from '../../platform/router.ts';
import { useServices } from '../../services/context.ts';
import { language, say } from '../../ui/language.ts';
import { Page } from '../../ui/page.tsx';
import styles from './compare.module.css';
import { classicsWords } from './words.ts';

const PICTURE_HEIGHT = 120;
/** In a narrow column, a list of points must break between two numbers. */
const BREAKABLE_SLASH = '/\u200b';

/** `#/compare/A/B` sets two rule sets side by side. */
export default function Compare({ arg }: ScreenProps): JSX.Element {
  const { games, router, ruleSets } = useServices();
  const names = namesIn(arg).slice(0, 2);
  const listed = ruleSets.all.value;
  // The screen keeps the game's rules, since the game itself is not open after a reload.
  const played = (router.state.played as Rules | undefined) ?? games.current.value?.session.setup.rules;
  useLayoutEffect(() => router.saveState({ played }), [played]);
  const unlisted = played && nameToCompare(played, listed) === THIS_GAME ? [played] : [];
  const sets = [...listed, ...unlisted];
  const titleOf = (rules: Rules): string => {
    const title = rulesTitle(rules.name, say(gameWords));
    return listed.includes(rules) ? title : say(classicsWords).inThisGame(title);
  };
  const found = names.map((name) => (name === THIS_GAME && unlisted[0]) || findNamed(listed, name));
  const first = found[0] ?? BUILT_IN.tetrix;
  const pair: Pair = [first, found[1] ?? (first === BUILT_IN.course ? BUILT_IN.tetrix : BUILT_IN.course)];
  const unknown = names.find((_, side) => !found[side]);
  const { different, same, pieces } = compareRules(pair);
  const words = say(rulesWords);
  const pick = (side: number, rules: Rules): void => {
    // The browser's Back returns to the last pair, while the page's own arrow still leaves the screen.
    history.pushState(history.state, '');
    const picked = pair.with(side, rules).map((set) => nameToCompare(set, listed));
    router.go(pathOf('compare', ...picked), 'replace', { played });
  };
  return (
    <Page title={say(classicsWords).compare} back="classics">
      {unknown && <p role="alert">{say(classicsWords).unknown(unknown.slice(0, 40))}</p>}
      <div class={styles.pictures}>
        {pair.map((rules) => (
          <SamplePicture rules={rules} cell={Math.min(6, PICTURE_HEIGHT / rules.field.height)} />
        ))}
      </div>
      <div class={styles.pair}>
        {pair.map((rules, side) => (
          <select
            class="input"
            aria-label={say(classicsWords).sides[side]}
            onChange={(event) => pick(side, sets[event.currentTarget.selectedIndex])}
          >
            {sets.map((set) => (
              <option selected={set === rules}>{titleOf(set)}</option>
            ))}
          </select>
        ))}
      </div>
      <section class="section">
        <h2 aria-live="polite">{words.differences(different.length)}</h2>
        <dl>
          {different.map((part) => (
            <div class={styles.row}>
              <dt>{words.parts[part]}</dt>
              {part === 'shapes' ? (
                <Shapes {...{ pair, pieces, titleOf }} />
              ) : (
                describeDifference(pair, part, language.value).map((text, side) => (
                  <dd>
                    <span class="unseen">{titleOf(pair[side])} </span>
                    {text.replaceAll('/', BREAKABLE_SLASH)}
                  </dd>
                ))
              )}
            </div>
          ))}
        </dl>
      </section>
      {same.length > 0 && (
        <details class={`section ${styles.same}`}>
          <summary>{words.alike(same.length)}</summary>
          <dl>
            {same.map((part) => (
              <div class={styles.row}>
                <dt>{words.parts[part]}</dt>
                <dd>{part === 'shapes' ? words.sameShapes : describePart(first, part, language.value)}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </Page>
  );
}

interface ShapesProps {
  readonly pair: Pair;
  readonly pieces: readonly Piece[];
  titleOf(rules: Rules): string;
}

function Shapes({ pair, pieces, titleOf }: ShapesProps): JSX.Element {
  const rows = pieces.flatMap((piece) =>
    pair.map((rules) => {
      const texts = rules.shapes[piece] ?? [];
      const rotations = texts.map(cellsOf);
      const within = boundsOf([[0, 0], ...rotations.flat()]);
      return (
        <dd class={styles.shapes}>
          <span class="unseen">{`${titleOf(rules)} ${piece}: ${texts.join('; ') || say(rulesWords).none}`}</span>
          {texts.length === 0 && <span aria-hidden="true">–</span>}
          {rotations.map((cells) => (
            <ShapePicture {...{ rules, piece, cells, within }} />
          ))}
        </dd>
      );
    }),
  );
  return (
    <>
      {rows}
      <dd class={`${styles.note} quiet`}>{say(classicsWords).origin}</dd>
    </>
  );
}
