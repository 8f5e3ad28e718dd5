import { requireListInUse } from '../../rules/commands/sign-ups/sign-up-guards.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { ERASED_MARK } from '../../rules/journal/redaction.ts';
import { NO_DETAILS } from '../../rules/players/details.ts';
import { namesFor } from '../../rules/tournament/lookups.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { finalDoorRows } from '../../rules/views/leagues/final-door.ts';
import { pastePreview, type PastePreview, type PasteRequest } from '../../rules/views/sign-ups/paste-preview.ts';
import { signUpRows, type SignUpRow } from '../../rules/views/sign-ups/sign-up-rows.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Players } from '../players/players.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { NameMatcher } from './name-matcher.ts';

export interface MatchedRow extends SignUpRow {
  sure_id: string | null;
  candidate_ids: string[];
}

interface SignUpListsDeps {
  tournaments: Tournaments;
  players: Players;
  name_matcher: NameMatcher;
  lookupsFor: LookupsFor;
  newId: () => string;
}

/** Gives the staff a tournament's sign-ups, with the players whom the typed names may mean. */
export class SignUpLists {
  constructor(private readonly deps: SignUpListsDeps) {}

  rows(tournament: Tournament): MatchedRow[] {
    const { lookupsFor, name_matcher } = this.deps;
    const lookups = lookupsFor(tournament);
    const rows = tournament.final
      ? finalDoorRows(tournament, namesFor(tournament, lookups))
      : signUpRows(tournament, lookups);
    return rows.map((row) => {
      const match = row.player_id === null && row.typed_name !== null ? name_matcher.match(row.typed_name) : null;
      return { ...row, sure_id: match?.sure?.id ?? null, candidate_ids: match?.candidates.map(({ id }) => id) ?? [] };
    });
  }

  preview(tournament: Tournament, request: PasteRequest): PastePreview | Refusal {
    const { lookupsFor, name_matcher, newId } = this.deps;
    const lookups = { ...lookupsFor(tournament), newId };
    return (
      requireListInUse(tournament) ?? pastePreview(tournament, request, lookups, (name) => name_matcher.match(name))
    );
  }

  /**
   * Gives a typed name a nameless player of its own, and gives that player's id. Erasing that player then takes the name
   * out of the data file, its backups and its replicas, as any erasure does. It can be done after the night is over.
   */
  standInFor({ operator_id }: WriteOrigin, tournament: Tournament, id: string): string | Refusal {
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
