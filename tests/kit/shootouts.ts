// Sets up shootouts on the pure rules, and plays their tables down. The latest arrival at a table goes out first.
import { bracketOf } from '../../src/rules/views/shootouts/bracket.ts';
import { aFee, payoutsOf } from './config.ts';
import { aTournament } from './tournament-driver.ts';

export function aShootout(players, shootout, config = {}) {
  const terms = { buy_in: aFee(100), late_registration: {}, payouts: payoutsOf([5000, 3000, 2000]) };
  return aTournament({ players, shootout, ...terms, ...config });
}

export function aHeadsUp(players, config) {
  return aShootout(players, { seats: 2 }, config);
}

export function bracketIn(tournament) {
  return bracketOf(tournament.state, tournament.lookups);
}

/** Lists the players at each open table. */
export function tablesIn({ view }) {
  return view.tables.map(({ id }) =>
    view.players.filter(({ table_id }) => table_id === id).map((row) => row.player_id),
  );
}

export function matchesInPlay(tournament) {
  const matches = bracketIn(tournament).rounds.flatMap((round) => round.matches);
  return matches
    .filter(({ is_in_play }) => is_in_play)
    .map(({ players }) => players.filter(({ outcome }) => outcome === 'in').map(({ player_id }) => player_id))
    .map((ids) => ids.sort((a, b) => a.slice(1) - b.slice(1)));
}

/** Plays every table that is in play to its end, and returns the busts. */
export function playTables(tournament) {
  const busts = [];
  for (let [ids] = matchesInPlay(tournament); ids; [ids] = matchesInPlay(tournament))
    busts.push(tournament.bust(ids.at(-1), ids[0]));
  return busts;
}

export function playToTheEnd(tournament) {
  for (playTables(tournament); tournament.view.status === 'running'; playTables(tournament))
    tournament.do('shootout/draw');
  return tournament;
}
