import type { Point } from '#lib/touch/drag-gesture.ts';

/** A finger must stay this long on a seat, so that one which rests and then flicks, as if to scroll, drops nobody. */
const FINGER_SETTLE_MS = 150;
/** A line of the list opens once a player has been held over it for this long. */
const OPEN_TABLE_MS = 400;
/** If the page has shifted under the pointer, the TD needs this long to see that another seat is there. */
const NOTICE_SHIFT_MS = 800;
const SHIFT_PX = 4;

/** A spot is a seat or, with no seat number, a table's line in the list. */
export interface Spot {
  table_id: string;
  seat?: number;
}

export function spotElementAround(element: Element | null): HTMLElement | null {
  return element?.closest<HTMLElement>('[data-table-id]') ?? null;
}

export function spotOf({ dataset: { tableId = '', seat } }: HTMLElement): Spot {
  return { table_id: tableId, seat: seat ? Number(seat) : undefined };
}

function pageTopOf(element: Element): number {
  return element.getBoundingClientRect().top + window.scrollY;
}

/** Works out which spot a drag is meant for. A spot that the pointer only passes over is not meant. */
export class DragAim {
  spot: Spot | null = $state.raw(null);
  #under: { element: HTMLElement; page_top: number } | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onsettle: (spot: Spot) => void) {}

  pointAt({ x, y }: Point, by: 'mouse' | 'finger'): void {
    const element = spotElementAround(document.elementFromPoint(x, y));
    const last = this.#under;
    if (element === last?.element) return;
    this.clear();
    if (!element) return;

    this.#under = { element, page_top: pageTopOf(element) };
    const spot = spotOf(element);
    const settle = (): void => this.onsettle((this.spot = spot));
    if (last && Math.abs(pageTopOf(last.element) - last.page_top) > SHIFT_PX)
      this.#timer = setTimeout(settle, NOTICE_SHIFT_MS);
    else if (spot.seat === undefined) this.#timer = setTimeout(settle, OPEN_TABLE_MS);
    else if (by === 'finger') this.#timer = setTimeout(settle, FINGER_SETTLE_MS);
    else settle();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#under = null;
    this.spot = null;
  }
}
