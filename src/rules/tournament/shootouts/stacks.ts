import { changeCount } from '../../chips/stacks.ts';
import { sum } from '../../core/sums.ts';
import type { Chips } from '../../core/units.ts';
import { currentMatches, shootoutRulesOf, type PlayedMatch } from '../../shootouts/matches.ts';
import type { RoundDraw } from '../../shootouts/shootout.ts';
import { chipCount, chipsBought } from '../chips/chips-in-play.ts';
import type { Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

export function freshStackOf(tournament: Tournament): Chips {
  return shootoutRulesOf(tournament).chips ?? tournament.config.buy_in.chips;
}

function chipsAt(tournament: Tournament, { chips, survivors, losers }: PlayedMatch): Chips {
  const issued = [...survivors, ...losers].map(({ player_id }) => chips ?? chipsBought(tournament, player_id));
  return sum(issued) - sum(losers.map(({ bust }) => bust.chips_removed ?? 0));
}

/** The finished tables' chips leave play and fresh stacks come in. The difference is recorded as a correction. */
export function exchangeChips(tournament: Tournament, { to, players }: RoundDraw): Event {
  const finished_ids = new Set(players.map(({ from }) => from?.table_id));
  const playing_on = currentMatches(tournament).filter(
    ({ table_id, survivors }) => survivors.length > 0 && !finished_ids.has(table_id),
  );
  const chips = players.length * (to[0]?.chips ?? 0) + sum(playing_on.map((match) => chipsAt(tournament, match)));
  return { type: 'stacks.corrected', chips: chips - chipCount(tournament).chips_in_play };
}

/** A count that was taken at one table means nothing at the next. */
export function dropCounts({ stacks }: Tournament, player_ids: readonly string[]): Event[] {
  const counts = player_ids.filter((id) => stacks.counts.has(id)).map((id) => changeCount(stacks, id, null));
  return counts.length > 0 ? [{ type: 'stacks.counted', counts }] : [];
}
