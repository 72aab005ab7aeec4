import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../../engine/piece.ts';
import type { Field } from '../../../engine/rules.ts';
import { gameWords } from '../../../i18n/game.ts';
import { type Classic, SCENES, TRAITS } from '../../../present/classic-scenes.ts';
import { filmScene, type Shot } from '../../../present/demonstration.ts';
import { BUILT_IN } from '../../../rules/built-in.ts';
import { cellsOf, hasCell } from '../../../rules/drawing.ts';
import { BoardPicture } from '../../game/board/picture.tsx';
import { ShapePicture } from '../../game/board/shape-picture.tsx';
import { useServices } from '../../services/context.ts';
import { classes } from '../../ui/classes.ts';
import { IconButton, PAUSE, PLAY } from '../../ui/icon.tsx';
import { say } from '../../ui/language.ts';
import styles from './classics.module.css';
import { useScenes } from './use-scenes.ts';
import { classicsWords } from './words.ts';

const STEP = 'M6 6l8 6-8 6zM18 6v12';

/** A classic's three scenes, played by the engine in its own skin. */
export function Demonstration({ name }: { readonly name: Classic }): JSX.Element {
  const { media } = useServices();
  const rules = BUILT_IN[name];
  const scenes = useMemo(() => TRAITS.map((trait) => filmScene(rules, SCENES[name][trait])), [name]);
  const screen = useRef<HTMLDivElement>(null);
  const { scene, shot, progress, isRunning, toggle, step, open } = useScenes(scenes, screen);
  const words = say(classicsWords);
  const { figures } = say(gameWords);
  const { captions } = words.sets[name];
  return (
    <section class={`section ${styles.demo}`} aria-label={words.demonstration}>
      <div class={styles.demoBoard} ref={screen}>
        <BoardPicture
          rules={rules}
          skin={rules.skin}
          board={shot.board}
          falling={shot.falling}
          cell={Math.floor(
            (media.matches('(min-width: 56rem) and (min-height: 40rem)').value ? 410 : 264) / rules.field.height,
          )}
        />
        <Marks cells={shot.marked} field={rules.field} />
      </div>
      <div class={styles.demoSide}>
        <dl>
          <dt>{say(gameWords).next}</dt>
          <dd class={styles.demoNext}>
            {shot.next ? (
              <ShapePicture rules={rules} piece={shot.next} cells={cellsOf(rules.shapes[shot.next][0])} />
            ) : (
              '–'
            )}
          </dd>
          <dt>{figures.score}</dt>
          <dd>
            {shot.score} {!!shot.lock?.points && <small>+{shot.lock.points}</small>}
          </dd>
        </dl>
        <p class={classes(styles.demoMove, shot.outcome && styles.telling)}>{happening(shot)}</p>
        <div class="row">
          <IconButton path={isRunning ? PAUSE : PLAY} label={isRunning ? words.pause : words.run} onClick={toggle} />
          <IconButton path={STEP} label={words.step} onClick={step} />
        </div>
      </div>
      <div class={styles.demoSteps} style={{ '--progress': progress }}>
        {TRAITS.map((trait, index) => (
          <button type="button" aria-current={index === scene} onClick={() => open(index)}>
            <strong>{words.traits[trait]}</strong>
            <span>{captions[trait]}</span>
          </button>
        ))}
      </div>
      <div class={styles.demoCaption}>
        {TRAITS.map((trait, index) => (
          <p style={{ visibility: index === scene ? 'visible' : 'hidden' }}>{captions[trait]}</p>
        ))}
      </div>
    </section>
  );
}

function happening({ move, outcome }: Shot): string {
  const words = say(classicsWords);
  if (outcome) return words.outcomes[outcome];
  if (!move) return '';
  return move === 'fall' ? words.fall : say(gameWords).controls[move];
}

/** The sides of these cells that face no other of them. */
function outline(cells: readonly Point[], height: number): string {
  return cells
    .flatMap(([x, y]) => {
      const top = height - 1 - y;
      const sides: [Point, string][] = [
        [[x, y + 1], `M${x} ${top}h1`],
        [[x, y - 1], `M${x} ${top + 1}h1`],
        [[x - 1, y], `M${x} ${top}v1`],
        [[x + 1, y], `M${x + 1} ${top}v1`],
      ];
      return sides.filter(([neighbour]) => !hasCell(cells, neighbour)).map(([, side]) => side);
    })
    .join('');
}

/** A line around some cells of the field beneath it. Its white edge makes it stand out in every skin. */
function Marks({ cells, field }: { readonly cells: readonly Point[]; readonly field: Field }): JSX.Element {
  const path = outline(cells, field.height);
  return (
    <svg class={styles.demoMarks} viewBox={`0 0 ${field.width} ${field.height}`} aria-hidden="true">
      <path d={path} stroke="#fff" stroke-width={0.34} />
      <path d={path} stroke="#e5230b" stroke-width={0.18} />
    </svg>
  );
}
