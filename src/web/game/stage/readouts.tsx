import { computed } from '@preact/signals';
import type { JSX, Ref } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { gameWords } from '../../../i18n/game.ts';
import type { Figure, FigureName } from '../../../present/figures.ts';
import { useUi } from '../../ui/context.ts';
import { say } from '../../ui/language.ts';
import type { Display } from './display.ts';
import styles from './stage.module.css';

/** Each digit in a box of one width, so that a running figure does not jitter. */
function Digits({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split(/(\d)/).map((part, index) => (index % 2 ? <span class={styles.digit}>{part}</span> : part))}</>;
}

/** A component that reads a signal, as `say` does, renders again only when its own props change. */
function FigureItem({ name, text }: { readonly name: FigureName; readonly text: string }): JSX.Element {
  return (
    <div>
      <dt class={styles.label}>{say(gameWords).figures[name]}</dt>
      <dd data-figure={name} style={{ '--length': text.length }}>
        <Digits text={text} />
      </dd>
    </div>
  );
}

/** A stage always has room for this many figures. Later ones show where they fit whole. */
const MAIN_FIGURES = 4;

interface ListProps {
  readonly figures: readonly Figure[];
  readonly list?: Ref<HTMLDListElement>;
}

/** The first figure is the big one. */
function FigureList({ figures, list }: ListProps): JSX.Element {
  return (
    <dl
      ref={list}
      class={styles.figures}
      style={{
        '--digits': figures.slice(0, MAIN_FIGURES).reduce((sum, [, text]) => sum + Math.max(4, text.length), 0),
      }}
    >
      {figures.map(([name, text]) => (
        <FigureItem key={name} name={name} text={text} />
      ))}
    </dl>
  );
}

/** It renders only when a figure changes its form. New digits are written straight into their boxes. */
export function LiveFigures({ display: { figures } }: { readonly display: Display }): JSX.Element {
  const list = useRef<HTMLDListElement>(null);
  const form = useMemo(() => computed(() => figures.value.join().replace(/\d/g, '0')), [figures]).value;
  useLayoutEffect(() => {
    const boxes = [...(list.current?.querySelectorAll('dd > span') ?? [])].map((box) => box.firstChild as Text);
    return figures.subscribe((shown) => {
      const digits = shown.join().replace(/\D/g, '');
      boxes.forEach((box, index) => {
        if (box.data !== digits[index]) box.data = digits[index];
      });
    });
  });
  return <FigureList key={form} figures={figures.peek()} list={list} />;
}

/** A filter for figures. A count of keys means nothing to a player who has none. */
export function useSuitsDevice(): (figure: Figure) => boolean {
  const { isTouch } = useUi().media;
  return ([name]) => !isTouch.value || name !== 'keysPerPiece';
}
