// With the places, any one of the pool, the prizes or the pots would tell what a player won, so they all go together.
import type { Disclosure } from '../../players/disclosure.ts';
import { statusOf, type Tournament } from '../../tournament/tournament.ts';
import type { PublicRow } from '../entries/public-rows.ts';
import type { PublicView } from './public-view.ts';

const NOTHING_WON = { prize: 0, ticket: 0, extra_prize: null, bounty_won: 0 };

export function areWinningsHidden(tournament: Tournament, { shows_winnings }: Disclosure): boolean {
  return !shows_winnings && statusOf(tournament) === 'completed';
}

export function viewWithoutWinnings(view: PublicView): PublicView {
  return {
    ...view,
    hides_winnings: true,
    prize_pool: 0,
    next_prize: 0,
    payouts: [],
    satellite: null,
    extra_prizes: [],
    finishers: view.finishers.map((finisher) => ({ ...finisher, ...NOTHING_WON })),
    side_pots: [],
    proposed_deal: null,
    top_bounty: null,
    mystery: null,
  };
}

export function rowWithoutWinnings(row: PublicRow): PublicRow {
  return { ...row, ...NOTHING_WON, bounty: null };
}
