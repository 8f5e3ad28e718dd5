/**
 * Makes a list, for `$derived.by`, in which nothing moves under a finger. An item keeps its place, even once it has
 * left `current`, and a new one goes at the end.
 */
export function steadyList<Item>(current: () => readonly Item[], keyOf: (item: Item) => string): () => Item[] {
  const listed = new Map<string, Item>();
  return () => {
    for (const item of current()) listed.set(keyOf(item), item);
    return [...listed.values()];
  };
}
