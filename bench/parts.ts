/** Runs the parts of a benchmark that the command line names, as `npm run bench web:frames` does, or else all of them. */
export async function runParts(parts: Readonly<Record<string, () => Promise<void>>>): Promise<void> {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  if (names.every((name) => Object.hasOwn(parts, name))) for (const name of names) await parts[name]();
  else {
    console.error(`The parts are ${Object.keys(parts).join(', ')}.`);
    process.exitCode = 2;
  }
}
