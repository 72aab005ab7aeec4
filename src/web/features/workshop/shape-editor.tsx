import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OTHER_LETTERS, PIECES, type Piece, type Point, piecesOf } from '../../../engine/piece.ts';
import { describeError } from '../../../i18n/problem.ts';
import { needsFourRotations } from '../../../rules/check.ts';
import {
  boundsOf,
  cellsOf,
  flawOf,
  hasCell,
  rotationsFrom,
  textOf,
  turned,
  turnsOnOrigin,
} from '../../../rules/drawing.ts';
import { ShapePicture, useInk } from '../../game/board/shape-picture.tsx';
import { useFeatureState } from '../../services/context.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton, MINUS, PLUS } from '../../ui/icon.tsx';
import { language, say } from '../../ui/language.ts';
import { Workshop } from './draft.ts';
import styles from './shape-editor.module.css';
import { ShapeGrid } from './shape-grid.tsx';
import { workshopWords } from './words.ts';
import workshopStyles from './workshop.module.css';

/** The corners of a grid that holds the shapes of every built-in set. It grows for a file's that reach further. */
const CORNERS: readonly Point[] = [
  [-2, 2],
  [3, -3],
];

/** Room for eight cells in a line. */
const FAR_CORNERS: readonly Point[] = [
  [-4, 4],
  [4, -4],
];

export function ShapeEditor(): JSX.Element {
  const workshop = useFeatureState(Workshop);
  const { rules, origin, sketches = {} } = workshop.draft.value;
  const words = say(workshopWords).drawing;
  const [isLarge, setLarge] = useState(false);
  const pieces = piecesOf(rules.shapes);
  const freeLetter = [...OTHER_LETTERS, ...PIECES].find((letter) => !pieces.includes(letter));
  const [chosen, wanted] = workshop.inView.value;
  const piece = pieces.includes(chosen) ? chosen : pieces[0];
  const rotations = workshop.drawingOf(piece);
  const rotation = Math.min(wanted, rotations.length - 1);
  const bounds = boundsOf([
    ...(isLarge ? FAR_CORNERS : CORNERS),
    ...[...rotations, ...(origin.shapes[piece] ?? [])].flatMap(cellsOf),
  ]);
  const isOnOrigin = turnsOnOrigin(rules.shapes);
  const show = (...view: [Piece, number]): void => {
    workshop.inView.value = view;
  };
  const paint = (cell: Point, isFilled: boolean, stroke: number): void => {
    const now = workshop.drawingOf(piece);
    const cells = cellsOf(now[rotation]);
    if (hasCell(cells, cell) === isFilled) return;
    const painted = isFilled ? [...cells, cell] : cells.filter((other) => !hasCell([cell], other));
    workshop.draw(piece, now.with(rotation, textOf(painted)), `stroke ${stroke}`);
  };
  const add = (): void => {
    workshop.draw(piece, [...rotations, textOf(turned(cellsOf(rotations[0]), rotations.length, isOnOrigin))]);
    show(piece, rotations.length);
  };
  const addPiece = (letter: Piece): void => {
    workshop.setShapes({ ...rules.shapes, [letter]: ['0,0'] });
    show(letter, 0);
  };
  const { [piece]: _, ...otherShapes } = rules.shapes;
  return (
    <div class={styles.editor} data-part="shape-editor" style={{ '--ink': useInk(rules, piece) }}>
      <div class={styles.pieces}>
        {pieces.map((one) => (
          <button
            type="button"
            data-unfinished={sketches[one] && true}
            aria-label={words.piece(one)}
            aria-pressed={one === piece}
            onClick={() => show(one, 0)}
          >
            <ShapePicture rules={rules} piece={one} cells={cellsOf(rules.shapes[one][0])} />
          </button>
        ))}
      </div>
      <ShapeGrid
        label={`${words.piece(piece)}, ${words.rotation(rotation + 1)}`}
        bounds={bounds}
        cells={cellsOf(rotations[rotation])}
        onPaint={paint}
      />
      <div class={styles.tools}>
        <p class={workshop.sketchedPiece() ? workshopStyles.problem : 'quiet'} role="status">
          {remark(workshop, piece, rotation)}
        </p>
        <div class={styles.rotations}>
          {rotations.map((text, index) => (
            <button
              type="button"
              data-unfinished={flawOf([text]) ? true : undefined}
              aria-label={words.rotation(index + 1)}
              aria-pressed={index === rotation}
              onClick={() => show(piece, index)}
            >
              <ShapePicture rules={rules} piece={piece} cells={cellsOf(text)} within={bounds} />
            </button>
          ))}
        </div>
        <div class="row">
          <IconButton path={PLUS} label={words.add} disabled={rotations.length === 4} onClick={add} />
          <IconButton
            path={MINUS}
            label={words.remove}
            disabled={rotations.length === 1}
            onClick={() => workshop.draw(piece, rotations.toSpliced(rotation, 1))}
          />
          <Button
            disabled={flawOf([rotations[0]]) !== null}
            onClick={() => workshop.draw(piece, rotationsFrom(rotations[0], isOnOrigin))}
          >
            {words.turnFirst}
          </Button>
        </div>
        <div class="row">
          <Button disabled={!freeLetter} onClick={() => freeLetter && addPiece(freeLetter)}>
            {words.addPiece}
          </Button>
          <Button disabled={pieces.length === 1} onClick={() => workshop.setShapes(otherShapes)}>
            {words.removePiece(piece)}
          </Button>
          <Button onClick={() => setLarge(!isLarge)}>{isLarge ? words.smallGrid : words.largeGrid}</Button>
        </div>
      </div>
    </div>
  );
}

/** Why a drawing cannot be played yet or, when all can, how to draw. */
function remark(workshop: Workshop, piece: Piece, rotation: number): string {
  const words = say(workshopWords).drawing;
  const { sketches, rules } = workshop.draft.value;
  const sketch = sketches?.[piece];
  const other = workshop.sketchedPiece();
  if (!sketch) return other ? words.unfinished(other) : words.hint;
  const flaw = flawOf(sketch, rotation);
  if (flaw?.kind === 'count') return words.count(flaw.rotation + 1, flaw.cells);
  if (flaw?.kind === 'uneven') return words.uneven(flaw.rotation + 1, flaw.cells, flaw.first);
  if (flaw) return words.three;
  if (sketch.length === 2 && needsFourRotations(rules.kicks)) return words.needsFour;
  return describeError(workshop.drawingFault(piece), language.value);
}
