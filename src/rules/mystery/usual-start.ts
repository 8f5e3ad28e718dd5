/**
 * New settings begin the bounties at the final table, which gives any field enough envelopes, but never before entry has
 * closed, which a small field would otherwise lose with its first bust.
 */
export const USUAL_START = { from_players_left: 9, waits_for_entry: true } as const;
