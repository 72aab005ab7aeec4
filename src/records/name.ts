import { visibleText } from '../data/visible-text.ts';

/** The most characters in a player's name. */
export const NAME_LENGTH = 40;

/** Cuts by characters, so 𠮷 counts as one. */
export function clipName(text: string, length = NAME_LENGTH): string {
  return [...text.slice(0, 2 * length)].slice(0, length).join('');
}

/** Names are compared in any letter case. */
export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}

export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

export function cleanName(text: string): string {
  return cleanLine(text, NAME_LENGTH);
}

/** A name or title as it is kept: one line, in any script, with nothing in it that is invisible or could steer a terminal. */
export function cleanLine(text: string, length: number): string {
  const line = visibleText(text.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\ufffd'));
  return clipName(line, length).trimEnd();
}

/** Whose a game is. One from a file, or from before players had ids, has only a name. */
export interface Owner {
  readonly player?: string;
  readonly name: string;
  /** A few characters of the id, where another player of the same name is shown too. */
  readonly tag?: string;
}

export function isSameOwner(a: Owner, b: Owner): boolean {
  return a.player && b.player ? a.player === b.player : isSameName(a.name, b.name);
}

export function tagOf(id: string): string {
  return id.slice(0, 4);
}

/** Gives a tag to each row whose name another player among them has too. */
export function withTags<Row extends Owner>(rows: readonly Row[]): Row[] {
  const owners = new Map<string, Set<string | undefined>>();
  for (const { name, player } of rows) owners.set(nameKey(name), (owners.get(nameKey(name)) ?? new Set()).add(player));
  return rows.map((row) =>
    row.player && (owners.get(nameKey(row.name))?.size ?? 0) > 1 ? { ...row, tag: tagOf(row.player) } : row,
  );
}
