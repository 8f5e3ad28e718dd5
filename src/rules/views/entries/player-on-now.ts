import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import { requireUnderEntryCap } from '../../commands/entries/entry-guards.ts';
import { windowsAt } from '../../tournament/entries/cut-offs.ts';
import { readingAt, statusOf, type Tournament } from '../../tournament/tournament.ts';

/** This is a player's standing in one of the tournaments that are on now. */
export const PlayerOnNow = z.object({
  id: z.string(),
  name: z.string(),
  standing: z.enum(['in', 'out', 'may_buy_in']),
});
export type PlayerOnNow = z.infer<typeof PlayerOnNow>;

export interface KnownPlayer {
  /** A merged player has several ids, and may have entered under any of them. */
  ids: readonly string[];
  is_erased: boolean;
}

function isSellingEntries(tournament: Tournament, now: Moment): boolean {
  const is_open = windowsAt(tournament, readingAt(tournament, now)).buy_in === 'open';
  return is_open && statusOf(tournament) !== 'bagged' && requireUnderEntryCap(tournament) === null;
}

/** Lists the tournaments that a player has entered, and those that they still could. */
export function playerOnNow(tournaments: Tournament[], { ids, is_erased }: KnownPlayer, now: Moment): PlayerOnNow[] {
  return tournaments.flatMap((tournament): PlayerOnNow[] => {
    const { id, name, field } = tournament;
    const entered_id = ids.find((one) => field.player_ids.has(one));
    if (entered_id) return [{ id, name, standing: field.out.has(entered_id) ? 'out' : 'in' }];
    return !is_erased && isSellingEntries(tournament, now) ? [{ id, name, standing: 'may_buy_in' }] : [];
  });
}
