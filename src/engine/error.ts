/** The facts that come with each of the engine's error codes. */
export interface EngineFaults {
  unknownPiece: [letter: string, pieces: readonly string[]];
  unknownCell: [row: number, cell: string];
  rowWidth: [row: number, found: number, width: number];
  fullRow: [row: number];
  tooManyRows: [found: number, height: number];
}

/** The engine has no words. `src/rules/position.ts` turns this into an error that a person can read. */
export class EngineError<Code extends keyof EngineFaults = keyof EngineFaults> extends Error {
  readonly code: Code;
  readonly facts: EngineFaults[Code];

  constructor(code: Code, ...facts: EngineFaults[Code]) {
    super(`${code}(${facts.join(', ')})`);
    this.code = code;
    this.facts = facts;
  }
}
