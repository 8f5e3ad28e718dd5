import { requireListInUse } from '../../rules/commands/sign-ups/sign-up-guards.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { ERASED_MARK } from '../../rules/core/erased-marks.ts';
import { NO_DETAILS } from '../../rules/players/details.ts';
import { namesFor } from '../../rules/tournament/lookups.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { finalDoorRows } from '../../rules/views/leagues/final-door.ts';
import { pastePreview, type PastePreview, type PasteRequest } from '../../rules/views/sign-ups/paste-preview.ts';
import { signUpRows, type MatchedRow } from '../../rules/views/sign-ups/sign-up-rows.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Players } from '../players/players.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface SignUpListsDeps {
  tournaments: Tournaments;
  players: Players;
  lookupsFor: LookupsFor;
  newId: () => string;
}

/** Gives the staff a tournament's sign-ups, with the players whom the typed names may mean. */
export class SignUpLists {
  constructor(private readonly deps: SignUpListsDeps) {}

  rows(tournament: Tournament): MatchedRow[] {
    const lookups = this.deps.lookupsFor(tournament);
    const rows = tournament.final
      ? finalDoorRows(tournament, namesFor(tournament, lookups))
      : signUpRows(tournament, lookups);
    return rows.map((row) => {
      const match = row.player_id === null && row.typed_name !== null ? lookups.matchName(row.typed_name) : null;
      return { ...row, sure_id: match?.sure?.id ?? null, candidate_ids: match?.candidates.map(({ id }) => id) ?? [] };
    });
  }

  preview(tournament: Tournament, request: PasteRequest): PastePreview | Refusal {
    const { lookupsFor, newId } = this.deps;
    const lookups = { ...lookupsFor(tournament), newId };
    return requireListInUse(tournament) ?? pastePreview(tournament, request, lookups);
  }

  /**
   * Takes a typed name off the list for good, and gives the id of a nameless player who stands for it. Erasing that player
   * then takes the name out of the data file, its backups and its replicas. It can be done after the night is over.
   */
  markForErasure({ operator_id }: WriteOrigin, tournament: Tournament, id: string): string | Refusal {
    const { tournaments, players, newId } = this.deps;
    const { all, erased_as } = tournament.sign_ups;
    if (all.get(id)?.name === undefined) return refuse('sign_up_not_found.no_typed_name', {}, 'unknown');
    const player_id = erased_as.get(id) ?? newId();
    if (erased_as.has(id)) return player_id;
    const request = { action_id: newId(), operator_id, command: 'sign-up/erase', input: id, onRepeat: () => player_id };
    return tournaments.transact(request, (transaction) => {
      players.save({ id: player_id, name: ERASED_MARK, ...NO_DETAILS, state: 'unnamed', merged_into: null });
      transaction.journalRecordChange('player/add-unnamed', { type: 'player.added', id: player_id, fields: [] });
      transaction.record(tournament, request.command, [{ type: 'sign_ups.name_erased', id, player_id }]);
      return player_id;
    });
  }
}
