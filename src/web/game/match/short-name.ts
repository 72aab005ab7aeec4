const letters = new Intl.Segmenter();

/** As much of a name as fits. A number at its end stays, since it is what tells "Master 1" from "Master 2". */
export function shortName(name: string, fits: (text: string) => boolean): string {
  if (fits(name)) return name;
  const number = /\d{0,2}$/.exec(name)?.[0] ?? '';
  let start = '';
  for (const { segment } of letters.segment(name)) {
    if (start && !fits(`${start}${segment}…${number}`)) break;
    start += segment;
  }
  return `${start.trimEnd()}…${number}`;
}
