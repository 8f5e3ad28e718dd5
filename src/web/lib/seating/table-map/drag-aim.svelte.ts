import type { Point } from '#lib/touch/stroke.ts';

/** A line of the list opens once a player has been held over it for this long. */
const OPEN_TABLE_MS = 400;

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

function spotElementAt({ x, y }: Point): HTMLElement | null {
  return spotElementAround(document.elementFromPoint(x, y));
}

/** Works out which spot a drag is over, and whether the TD put it there. */
export class DragAim {
  spot: Spot | null = $state.raw(null);
  /** This is false if the page moved and brought the spot to the pointer. */
  was_reached = false;
  #element: HTMLElement | null = null;
  #last_point: Point = { x: 0, y: 0 };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly openTable: (table_id: string) => void) {}

  pointAt(point: Point): void {
    const element = spotElementAt(point);
    if (element !== this.#element) this.#enter(element);
    this.#last_point = point;
  }

  /** Aims at nothing, and notes where the pointer is. */
  restAt(point: Point): void {
    this.#enter(null);
    this.#last_point = point;
  }

  #enter(element: HTMLElement | null): void {
    clearTimeout(this.#timer);
    const spot = element && spotOf(element);
    this.#element = element;
    this.spot = spot;
    this.was_reached = element !== null && element !== spotElementAt(this.#last_point);
    if (spot && spot.seat === undefined) this.#timer = setTimeout(() => this.openTable(spot.table_id), OPEN_TABLE_MS);
  }
}
