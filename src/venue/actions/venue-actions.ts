import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import { requireAccountsAllow } from '../../rules/commands/accounts/account-guards.ts';
import { undoPostings } from '../../rules/commands/accounts/undo-postings.ts';
import { requireOwnIfCashier } from '../../rules/commands/cashier-guards.ts';
import { NOTHING_TO_UNDO } from '../../rules/commands/guards.ts';
import { undoTicketStep } from '../../rules/commands/tickets/admin-actions.ts';
import { undoShiftChanges } from '../../rules/commands/tills/undo-shifts.ts';
import {
  venueActionOf,
  type VenueAction,
  type VenueContext,
  type VenueDecision,
} from '../../rules/commands/venue/venue-action.ts';
import { present } from '../../rules/core/assert.ts';
import { message } from '../../rules/core/message.ts';
import { accepted, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import { ticketEventsIn } from '../../rules/tickets/admin-steps.ts';
import { tillEventsIn, type ShiftLookups } from '../../rules/tills/shifts.ts';
import type { TillRequest } from '../../rules/tills/till-request.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { describeVenueAction } from '../../rules/views/activity/describe-venue-action.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { OperatorRecords } from '../../store/records/operators.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { SystemServices } from '../core/system-services.ts';
import type { LookupsFor } from '../tournaments/lookups.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface VenueActionsDeps {
  journal: Journal;
  operator_records: OperatorRecords;
  tournaments: Tournaments;
  accounts: AccountLookups;
  lookupsFor: LookupsFor;
  tillInUse: (origin: WriteOrigin, desk: Tournament | null, request: TillRequest) => string | null | Refusal;
  shift_lookups: ShiftLookups;
  system: SystemServices;
}

interface VenueRequest {
  command: string;
  /** A repeat of the request is known by its command and its input. */
  input: unknown;
  undoes?: string;
  /** The money changes hands at this tournament's desk. */
  desk_id?: string;
}

/** Carries out the actions that belong to no one tournament, such as a payment into a player's account. */
export class VenueActions {
  constructor(private readonly deps: VenueActionsDeps) {}

  /** Journals what `decide` gives, and returns the action once it is on disk. A repeat gives the first action again. */
  perform(
    origin: WriteOrigin,
    { command, input, undoes, desk_id }: VenueRequest,
    decide: (context: VenueContext) => VenueDecision,
  ): VenueAction | Refusal {
    const { journal, tournaments } = this.deps;
    const onRepeat = (): VenueAction =>
      present(journal.findAnyAction(origin.action_id), 'the repeated action') as VenueAction;
    return tournaments.transact({ ...origin, command, input, onRepeat }, (transaction) => {
      const desk = desk_id === undefined ? null : tournaments.find(desk_id);
      if (desk instanceof Refusal) return desk;
      const context = this.#contextFor(origin, desk);
      const decided = decide(context);
      if (decided instanceof Refusal) return decided;
      const refusal = requireAccountsAllow({ events: decided, is_undo: undoes !== undefined }, context);
      if (refusal) return refusal;
      return transaction.journalVenueAction(venueActionOf({ command, undoes: undoes ?? null }, decided, context));
    });
  }

  /** Undoes a venue action, which may itself be an undo. Of a tournament's action, it undoes only the postings. */
  undo(origin: WriteOrigin, action_id: string): VenueAction | Refusal {
    return this.perform(origin, { command: 'undo', input: action_id, undoes: action_id }, (context) => {
      const target = this.deps.journal.findAnyAction(action_id);
      if (!target) return notFound('action');
      if (postingEventsIn(target).some(({ posting }) => posting.is_set_off)) return refuse('cannot_undo_part.set_off');
      const [of_ticket] = ticketEventsIn(target);
      if (of_ticket) return undoTicketStep(of_ticket, context);
      const events =
        tillEventsIn(target).length > 0
          ? undoShiftChanges(target, { ...context, ...this.deps.shift_lookups })
          : (requireOwnIfCashier(context, target) ?? undoPostings(target, context));
      return events instanceof Refusal || events.length > 0 ? events : NOTHING_TO_UNDO;
    });
  }

  /** Says what an action did, in the venue's language. */
  describe(action: VenueAction): string {
    const { playerName, translate } = this.deps.lookupsFor({ id: '' });
    const player = (player_id: string): string => playerName(player_id) ?? translate(message('name.unknown_player'));
    const till = (till_id: string): string => this.deps.shift_lookups.findTill(till_id)?.name ?? '';
    const operator = (operator_id: string): string => this.deps.operator_records.find(operator_id)?.name ?? '';
    return translate(describeVenueAction(action, { player, till, operator }));
  }

  #contextFor(origin: WriteOrigin, desk: Tournament | null): VenueContext {
    const { action_id, operator_id } = origin;
    const { operator_records, accounts, lookupsFor, tillInUse, system } = this.deps;
    const { playerName, isErased, receiptBook, membershipOf, membershipKinds, today } = lookupsFor({ id: '' });
    return {
      ...accounts,
      action_id,
      operator_id,
      at_ms: system.time.now().at_ms,
      role: (operator_id === null ? undefined : operator_records.find(operator_id))?.role ?? null,
      newId: system.newId,
      playerName,
      isErased,
      receiptBook,
      membershipOf,
      membershipKinds,
      today,
      tillInUse: (request) => accepted(tillInUse(origin, desk, request)),
    };
  }
}
