import type { Reading } from '../../clock/reading.ts';
import type { BalanceRules } from '../../seating/balance.ts';
import { SeatDraw, type KeptApartFrom, type DrawContext } from '../../seating/draw.ts';
import { openTables } from '../../seating/seating.ts';
import { isStud } from '../../structure/games.ts';
import { isRound, levelAt, roundAfter } from '../../structure/structure.ts';
import { isEntryOpen, windowsAt } from '../entries/cut-offs.ts';
import { tablesForEntries } from '../shootouts/tables.ts';
import type { Tournament } from '../tournament.ts';

/** Counts how many more players may sit. Past the cap, players wait as alternates even though there are seats. */
export function roomUnderSeatCap({ config, seating }: Tournament): number {
  return (config.max_seated ?? Infinity) - seating.seats.size;
}

/** Makes the draw for players who have no seat. */
export function seatDrawFor(
  tournament: Tournament,
  context: DrawContext,
  tables = openTables(tournament.seating),
): SeatDraw {
  const onto = tournament.config.shootout ? tablesForEntries(tournament, tables) : tables;
  return new SeatDraw(onto, context, roomUnderSeatCap(tournament));
}

export function floorRulesOf(tournament: Tournament, reading: Reading, keptApartFrom: KeptApartFrom): BalanceRules {
  // Under a cap that has been reached, nobody new can sit until somebody has left.
  const entry_is_open = isEntryOpen(windowsAt(tournament, reading)) && roomUnderSeatCap(tournament) > 0;
  return { threshold: tournament.config.balance_threshold, entry_is_open, keptApartFrom };
}

/** Says whether breaking a table now would leave one table, with everyone who is still in at it. */
export function isFinalTableNext({ seating, started_at_ms }: Tournament): boolean {
  return openTables(seating).length === 2 && started_at_ms !== null && seating.queue.length === 0;
}

/** In a break, it is the game to come that counts. */
export function isPlayingStud({ config: { levels } }: Tournament, reading: Reading): boolean {
  const level = levelAt(levels, reading.level);
  return isStud((isRound(level) ? level : roundAfter(levels, reading.level))?.game_type ?? '');
}
