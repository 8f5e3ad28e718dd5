export const SCORINGS = ['sum', 'best', 'average', 'formula'] as const;
export type Scoring = (typeof SCORINGS)[number];

/** In each tie-break, the higher figure wins. */
export const TIE_BREAKS = ['wins', 'knockouts', 'cashes', 'nights', 'best_night', 'last_night'] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

/** A season's points bounty sits on one of these. */
export const BOUNTY_TARGETS = ['leader', 'last_winner'] as const;
export type BountyTarget = (typeof BOUNTY_TARGETS)[number];

export const MAX_DROPPED_NIGHTS = 50;
export const MAX_FINALISTS = 200;
