/** An ending is one way in which a player's night can finish. In a tie it covers all the places from `first` to `last`. */
export interface Ending {
  first: number;
  last: number;
  /** The two differ by the points bounties that are still to be won. */
  least_points: number;
  most_points: number;
}

/** A prospect says how tonight can still end for one of its players. */
export interface Prospect {
  player_id: string;
  is_still_in: boolean;
  endings: Ending[];
  least_knockouts: number;
  most_knockouts: number;
}

/**
 * A tie's points lie between those of the places that it covers. So where more points are never worse for a season's
 * score, the `outright` endings bound all the others. Any other season needs `every` ending, each with exact points.
 */
export type EndingsWanted = 'outright' | 'every';
