import { aTournament } from './tournament-driver.ts';

/** Creates a tournament in which each buy-in of 500 puts 200 into the envelopes, so that 15 players make 3,000. */
export function aMysteryBounty({ players = 15, bounty = { from_players_left: 12 }, ...config } = {}) {
  const buy_in = { price: 500, chips: 1000, bounty: 200 };
  return aTournament({ players, buy_in, bounty: { mode: 'mystery', rounding_unit: 50, ...bounty }, ...config });
}

/** Opens a player's oldest envelope, and returns what was in it. */
export function openFor(tournament, player_id) {
  return tournament.do('open-envelope', { player_id }).events[0].envelope.amount;
}

export function sealedIn({ view }) {
  return view.envelopes.filter(({ opened }) => !opened).map(({ amount }) => amount);
}
