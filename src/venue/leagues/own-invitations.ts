import { z } from 'zod';
import { COMMANDS } from '../../rules/commands/commands.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { FINAL_ANSWERS } from '../../rules/finals/final.ts';
import { namesFor } from '../../rules/tournament/lookups.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { finalView, InvitationRow } from '../../rules/views/leagues/final-view.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

export const OwnInvitation = InvitationRow.pick({ rank: true, status: true, answer: true, chips: true }).extend({
  public_key: z.string(),
  name: z.string().describe("The final's"),
  starts_at_ms: z.int().nullable(),
  price: z.int(),
  currency: z.string(),
});
export type OwnInvitation = z.infer<typeof OwnInvitation>;

interface OwnInvitationsDeps {
  league_records: LeagueRecords;
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
  newId: () => string;
}

/** Shows players their own invitations to finals, and takes their answers. Nobody is told of anyone else's. */
export class OwnInvitations {
  constructor(private readonly deps: OwnInvitationsDeps) {}

  of(player_id: string): OwnInvitation[] {
    const { tournaments, league_records } = this.deps;
    return tournaments.findAll(league_records.unstartedFinals()).flatMap((one) => this.#to(one, player_id) ?? []);
  }

  /** Giving the same answer again changes nothing, so a phone may repeat it. */
  answer(tournament: Tournament, player_id: string, answer: (typeof FINAL_ANSWERS)[number]): OwnInvitation | Refusal {
    const { tournaments, newId } = this.deps;
    const before = this.#to(tournament, player_id);
    if (!before) return refuse('no_invitation', {}, 'unknown');
    if (before.answer === answer) return before;
    const call = { name: 'final/answer', command: COMMANDS['final/answer'], input: { player_id, answer } };
    const outcome = tournaments.perform(tournament, call, { action_id: newId(), operator_id: null });
    // A reserve who answers may be too far back to be listed afterwards.
    return outcome instanceof Refusal ? outcome : (this.#to(tournament, player_id) ?? { ...before, answer });
  }

  /** An invitation is open to answers until its player checks in or the final starts. */
  #to(tournament: Tournament, player_id: string): OwnInvitation | null {
    const { public_key, name, currency, config, notices, started_at_ms, cancelled } = tournament;
    if (started_at_ms !== null || cancelled) return null;
    const view = finalView(tournament, namesFor(tournament, this.deps.lookupsFor(tournament)));
    const row = view?.invitations.find((one) => one.player_id === player_id && !one.is_checked_in);
    if (!row) return null;
    const { rank, status, answer, chips } = row;
    const game = { public_key, name, currency, starts_at_ms: notices.planned_start_ms, price: config.buy_in.price };
    return { ...game, rank, status, answer, chips };
  }
}
