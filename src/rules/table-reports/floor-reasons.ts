/** A table picks from this list and types nothing, so a call for the floor never holds a name that could need erasing. */
export const FLOOR_REASONS = ['ruling', 'clock', 'chips', 'other'] as const;
export type FloorReason = (typeof FLOOR_REASONS)[number];
