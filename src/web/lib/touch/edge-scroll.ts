/** The page starts to scroll this far inside its visible edge. */
const ZONE_PX = 48;
/** Something that was picked up beside an edge must first be pulled this far towards it. */
const PULL_PX = 16;
const SLOWEST_PX_PER_S = 150;
const PX_PER_S_FOR_EACH_PX_OF_DEPTH = 8;
/** Scrolling speeds up for as long as it is kept up, until it is this many times as fast, so that a long page has an end. */
const MOST_SPEED_UP = 16;
/** A frame that was held up must not make the page leap. */
const LONGEST_FRAME_MS = 50;

/** Works out how far to scroll while something is dragged near the top or the bottom of the page. */
export class EdgeScroll {
  #least_y = Infinity;
  #most_y = -Infinity;
  #scrolling_ms = 0;

  /** Gives one frame's distance, which is negative upwards. The edges are those of the part that no bar covers. */
  step(y: number, { top, bottom }: { top: number; bottom: number }, frame_ms: number): number {
    this.#least_y = Math.min(this.#least_y, y);
    this.#most_y = Math.max(this.#most_y, y);
    const zone_px = Math.min(ZONE_PX, (bottom - top) / 6);
    const up_px = this.#most_y - y >= PULL_PX ? top + zone_px - y : 0;
    const down_px = y - this.#least_y >= PULL_PX ? y - bottom + zone_px : 0;
    const depth_px = Math.min(Math.max(up_px, down_px), 2 * ZONE_PX);
    if (depth_px <= 0) {
      this.#scrolling_ms = 0;
      return 0;
    }

    const step_ms = Math.min(frame_ms, LONGEST_FRAME_MS);
    this.#scrolling_ms += step_ms;
    const speed_up = Math.min(1 + (this.#scrolling_ms / 1500) ** 3, MOST_SPEED_UP);
    const px_per_s = SLOWEST_PX_PER_S + depth_px * PX_PER_S_FOR_EACH_PX_OF_DEPTH * speed_up;
    return (up_px > 0 ? -1 : 1) * Math.ceil((px_per_s * step_ms) / 1000);
  }
}
