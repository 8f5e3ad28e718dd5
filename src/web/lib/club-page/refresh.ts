/** Games are asked for often, so that a player sees a place come free. It outlasts a request's wait for an answer. */
export const GAMES_REFRESH_MS = 7000;
export const RESULTS_REFRESH_MS = 60_000;
