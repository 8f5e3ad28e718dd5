export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
/** A day on a venue's calendar may be an hour longer or shorter, so dates are moved with `addDays` instead. */
export const DAY_MS = 24 * HOUR_MS;
