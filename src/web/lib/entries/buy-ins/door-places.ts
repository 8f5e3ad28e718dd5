import type { SignUpItem } from '#lib/sign-ups/sign-up-list.svelte.ts';

/** `new` has those who signed up after the list was opened. */
export const DOOR_GROUPS = ['in', 'waiting', 'maybe', 'new'] as const;
export type DoorGroup = (typeof DOOR_GROUPS)[number];

interface Place {
  group: DoorGroup;
  index: number;
}

function sortName({ typed_name, name }: SignUpItem): string {
  return typed_name ?? name;
}

/** A tap takes money, so no row may move under the TD's finger. Each keeps the place that it first had, in order of name. */
export class DoorPlaces {
  readonly #places = new Map<string, Place>();

  /** A final's reserves are next in line by their rank, so `keeps_waiting_order` lists those who wait as they are given. */
  constructor(
    private readonly locale: string,
    private readonly keeps_waiting_order = false,
  ) {}

  /** Someone who has withdrawn is listed only if they were there before. */
  arrange(items: readonly SignUpItem[]): (Place & { item: SignUpItem })[] {
    const places = this.#places;
    const is_first_sight = places.size === 0;
    const keyOf = (item: SignUpItem): string =>
      this.keeps_waiting_order && item.status === 'waiting' ? '' : sortName(item);
    for (const { id, status } of items.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b), this.locale)))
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
