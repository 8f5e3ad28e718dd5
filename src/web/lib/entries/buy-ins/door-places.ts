import type { SignUpItem } from '#lib/sign-ups/sign-up-list.svelte.ts';

/** `new` has those who signed up after the list was opened. */
export const DOOR_GROUPS = ['in', 'waiting', 'maybe', 'new'] as const;
export type DoorGroup = (typeof DOOR_GROUPS)[number];

interface Place {
  group: DoorGroup;
  index: number;
}

/** Those who wait stay in the order of the line, since the question about them is who is next. */
function sortName({ status, typed_name, name }: SignUpItem): string {
  return status === 'waiting' ? '' : (typed_name ?? name);
}

/** A tap takes money, so no row may move under the TD's finger. Each keeps the place that it first had. */
export class DoorPlaces {
  readonly #places = new Map<string, Place>();

  constructor(private readonly locale: string) {}

  /** Someone who has withdrawn is listed only if they were there before. */
  arrange(items: readonly SignUpItem[]): (Place & { item: SignUpItem })[] {
    const places = this.#places;
    const is_first_sight = places.size === 0;
    for (const { id, status } of items.toSorted((a, b) => sortName(a).localeCompare(sortName(b), this.locale)))
      if (status !== 'out' && !places.has(id))
        places.set(id, { group: is_first_sight ? status : 'new', index: places.size });
    return items
      .flatMap((item) => {
        const place = places.get(item.id);
        return place ? [{ ...place, item }] : [];
      })
      .sort((a, b) => a.index - b.index);
  }
}
