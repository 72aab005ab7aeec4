declare module 'edmonds-blossom-fixed' {
  /** Takes `[vertex, vertex, weight]` edges, and gives each vertex's partner in the heaviest matching, or -1. */
  export default function maximumMatching(edges: number[][], pairsAsManyAsPossible: boolean): number[];
}
