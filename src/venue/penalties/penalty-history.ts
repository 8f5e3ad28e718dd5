import { z } from 'zod';
import { reasonIn } from '../../rules/tournament/penalties/reasons.ts';
import { PenaltyFacts } from '../../rules/views/penalties/penalty-views.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { StoredPenalties } from '../../store/projections/penalties.ts';
import type { Players } from '../players/players.ts';

export const PastPenalty = PenaltyFacts.extend({
  tournament_id: z.string(),
  tournament_name: z.string(),
  reason: z.string().nullable(),
});
export type PastPenalty = z.infer<typeof PastPenalty>;

interface PenaltyHistoryDeps {
  stored_penalties: StoredPenalties;
  journal: Journal;
  players: Players;
}

/** Reads a player's penalties and warnings from all nights. Nothing else gives out the reasons. */
export class PenaltyHistory {
  constructor(private readonly deps: PenaltyHistoryDeps) {}

  /** Gives them the latest first, with those of any records that were merged into the player's. */
  ofPlayer(player_id: string): PastPenalty[] {
    const { stored_penalties, journal, players } = this.deps;
    return stored_penalties.ofPlayer(players.idsOf(player_id)).map(({ reason_action_id, ...penalty }) => ({
      ...penalty,
      reason: reasonIn(reason_action_id, (id) => journal.findAction(penalty.tournament_id, id)),
    }));
  }
}
