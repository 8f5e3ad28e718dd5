import type { NameStyle } from './public-name.ts';

/** A disclosure says how much those who have not signed in may learn of the players. */
export interface Disclosure {
  names: NameStyle;
  /** They see what was won at a game that is over. While it is being played, everyone sees what the TVs show. */
  shows_winnings: boolean;
  /** They see who goes unranked in a members' league, which is who has not paid dues. */
  shows_membership: boolean;
}
