import eighthPiece from '../../../../examples/eighth-piece.json' with { type: 'json' };
import invisible from '../../../../examples/invisible.json' with { type: 'json' };
import pentominoes from '../../../../examples/pentominoes.json' with { type: 'json' };
import scoreLevels from '../../../../examples/score-levels.json' with { type: 'json' };
import smallPieces from '../../../../examples/small-pieces.json' with { type: 'json' };
import { resolveRules } from '../../../rules/file.ts';

const FILES = { pentominoes, smallPieces, eighthPiece, scoreLevels, invisible };

/** The rule files of `examples/` that the workshop offers to start from. */
export const EXAMPLES = (Object.keys(FILES) as (keyof typeof FILES)[]).map((title) => ({
  title,
  rules: resolveRules(FILES[title]),
}));
