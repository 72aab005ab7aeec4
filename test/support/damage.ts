import fc from 'fast-check';

export function pathsIn(value) {
  if (value === null || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, part]) => [[key], ...pathsIn(part).map((path) => [key, ...path])]);
}

/** Copies of some JSON, each with one value anywhere in it replaced or removed. */
export function damagedCopies(json) {
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -2, max: 50 }), fc.constant(undefined));
  return fc.tuple(fc.constantFrom(...pathsIn(json)), anything).map(([path, value]) => {
    const copy = structuredClone(json);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(copy));
  });
}
