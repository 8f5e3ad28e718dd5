export interface Point {
  x: number;
  y: number;
}

/** A pointer that stays within this distance of where it landed is only trembling. */
const STILL_PX = 8;
/** A stroke's direction is judged once it is this long. */
const DIRECTION_PX = 40;

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Follows a pointer from where it landed. It goes by the screen, so a page that shifts makes no difference. */
export class Stroke {
  has_moved = false;
  #is_sideways: boolean | undefined;

  constructor(readonly start: Point) {}

  /** A thumb scrolls along a slanting curve, so only a stroke that sets off plainly sideways can be no scroll. */
  get could_scroll(): boolean {
    return !this.#is_sideways;
  }

  extendTo(point: Point): void {
    const { start } = this;
    const length = distance(start, point);
    this.has_moved ||= length > STILL_PX;
    if (length >= DIRECTION_PX) this.#is_sideways ??= Math.abs(point.x - start.x) > 2 * Math.abs(point.y - start.y);
  }
}
