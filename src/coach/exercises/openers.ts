import { PIECES } from '../../engine/piece.ts';
import { buildExercise, type SetUp } from './build.ts';
import type { Exercise } from './exercise.ts';
import { type Draft, type Route, siteOf, withPieces } from './route.ts';
import { splitIntoPieces } from './split.ts';

/** Rows top first. `X` is what the earlier bags left, and a T that fills rows is spun in. */
type Diagram = readonly string[];

interface Opener {
  /** For each bag, the shapes that it may take, the usual one first. All of one bag suit all of the next. */
  readonly bags: readonly (readonly Diagram[])[];
  /** `loose`: the last bag's other pieces go anywhere. `perfect`: a four-line perfect clear follows. */
  readonly ending?: 'loose' | 'perfect';
}

// biome-ignore format: diagrams
const OPENERS = {
  tki: {
    bags: [[
      ['...JJJ....',
       'L..ZZJS...',
       'LTTTZZSSOO',
       'LLTIIIISOO'],
      ['.......J..',
       'L..ZZ.SJJJ',
       'LTTTZZSSOO',
       'LLTIIIISOO'],
      ['...SZZ....',
       'L..SSZZ...',
       'LTTTSJJJOO',
       'LLTIIIIJOO'],
      ['.....S....',
       'L..ZZSS.OO',
       'LTTTZZSJOO',
       'LLTIIIIJJJ'],
    ]],
  },
  'dt-cannon': {
    ending: 'loose',
    bags: [[
      ['....T.....',
       '...TTTI...',
       '....SSIZZ.',
       'OO.SSLIJZZ',
       'OO.LLLIJJJ'],
      ['....T.....',
       '...TTTI...',
       '....ZJILS.',
       'OO.ZZJILSS',
       'OO.ZJJILLS'],
    ], [
      ['..LL....SS',
       '...LZZ.SSI',
       'JJ.LXZZOOI',
       'J..XXXXOOI',
       'JTTTXXXXXI',
       'XXTXXXXXXX',
       'XX.XXXXXXX'],
    ], [
      ['..XX....XX',
       '...XXX.XXX',
       'XXTXXXXXXX',
       'XTTXXXXXXX',
       'XXTXXXXXXX'],
    ]],
  },
  'perfect-clear': {
    ending: 'perfect',
    bags: [[
      ['LLL.....SS',
       'LOO....SST',
       'JOO...ZZTT',
       'JJJ....ZZT'],
      ['JJJ.....SS',
       'OOJ....SST',
       'OOL...ZZTT',
       'LLL....ZZT'],
      ['LLLI....SS',
       'LOOI...SST',
       'JOOI..ZZTT',
       'JJJI...ZZT'],
      ['JJJI....SS',
       'OOJI...SST',
       'OOLI..ZZTT',
       'LLLI...ZZT'],
      ['ILLL....SS',
       'ILOO...SST',
       'IJOO..ZZTT',
       'IJJJ...ZZT'],
      ['IJJJ....SS',
       'IOOJ...SST',
       'IOOL..ZZTT',
       'ILLL...ZZT'],
    ]],
  },
  mko: {
    ending: 'loose',
    bags: [[
      ['S.....Z..I',
       'SS...ZZ..I',
       'JS...ZLOOI',
       'JJJ.LLLOOI'],
      ['S.....ZI..',
       'SS...ZZI..',
       'JS...ZLIOO',
       'JJJ.LLLIOO'],
    ], [
      ['.....Z....',
       'X...ZZX...',
       'XX..ZXX...',
       'XXTTTXXXXX',
       'XXXTXXXXXX'],
      ['.S........',
       'XSS...X...',
       'XXS..XX...',
       'XXTTTXXXXX',
       'XXXTXXXXXX'],
    ]],
  },
  hachispin: {
    bags: [[
      ['......Z...',
       'I....ZZ...',
       'I.JJJZTTT.',
       'ILLLJOOTSS',
       'IL...OOSS.'],
    ], [
      ['JJ.....I..',
       'J....SSIOO',
       'JTZZSSXIOO',
       'XTTZZXXILL',
       'XTXXXXXXXL',
       'XX...XXXXL'],
    ]],
  },
  albatross: {
    bags: [[
      ['...ZZ....I',
       'STTTZZJJJI',
       'SSTOOLLLJI',
       '.S.OOL...I'],
    ], [
      ['..LL.Z....',
       '...LZZ....',
       'JJTLZSIIII',
       'JTTXXSSOOX',
       'JXTXXXSOOX'],
    ]],
  },
} satisfies Record<string, Opener>;

export type OpenerName = keyof typeof OPENERS;

export const OPENER_NAMES = Object.keys(OPENERS) as OpenerName[];

/** `isMirror` says which side is outlined where a bag suits both. */
export interface OpenerSide {
  readonly name: OpenerName;
  readonly isMirror: boolean;
}

export function openerId(name: OpenerName): string {
  return `opener/${name}`;
}

const OPPOSITES: Readonly<Record<string, string>> = { S: 'Z', Z: 'S', J: 'L', L: 'J' };

function sideOf(diagram: Diagram, isMirror: boolean): Diagram {
  const flip = (row: string): string =>
    Array.from(row, (cell) => OPPOSITES[cell] ?? cell)
      .reverse()
      .join('');
  return isMirror ? diagram.map(flip) : diagram;
}

/** The usual shape of the first bag. */
export function openerDiagram(name: OpenerName): Diagram {
  return OPENERS[name].bags[0][0];
}

function openerSetUp({ name, isMirror }: OpenerSide): SetUp {
  const { bags, ending } = OPENERS[name] as Opener;
  let drafts: Draft[] = [{ site: siteOf([]), targets: [] }];
  for (const [stage, diagrams] of bags.entries()) {
    const shapes = diagrams.map((diagram) => splitIntoPieces(sideOf(diagram, isMirror))[0]);
    drafts = drafts.flatMap((draft) => shapes.map((pieces) => withPieces(draft, pieces, stage)));
  }
  const routes = drafts.map(({ targets }): Route => {
    // A bag has done its work once its T is in, even if a piece of it is still to come.
    const pays = (stage: number): boolean => targets.some((target) => target.stage === stage && target.earns);
    return {
      targets: targets.map((target) => ({ ...target, isOptional: !target.earns && pays(target.stage) })),
      looseStage: ending === 'loose' ? bags.length - 1 : undefined,
      clearsBy: ending === 'perfect' ? 10 : undefined,
    };
  });
  // One bag more keeps the previews full to the end.
  return { board: [], routes, bags: Array.from({ length: bags.length + 1 }, () => PIECES) };
}

/** Either side of the opener solves it. */
export function openerExercise({ name, isMirror }: OpenerSide): Exercise {
  const [first, second] = [isMirror, !isMirror].map((side) => openerSetUp({ name, isMirror: side }));
  return buildExercise(openerId(name), { ...first, routes: [...first.routes, ...second.routes] });
}
