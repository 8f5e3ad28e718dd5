import { postingEventsIn } from '../../rules/accounts/postings.ts';
import { printIn, printReceipt, receiptCommands, type PrintOrder } from '../../rules/commands/receipts/receipts.ts';
import { present } from '../../rules/core/assert.ts';
import { accepted, notFound, Refusal } from '../../rules/core/refusal.ts';
import { eventsOf } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { receiptView, type IssuedReceipt, type ReceiptView } from '../../rules/views/receipts/receipt-views.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { ReceiptNumbers } from '../../store/projections/receipt-numbers.ts';
import type { ReceiptPrints } from '../../store/projections/receipt-prints.ts';
import type { PrintQueue } from '../../store/records/print-queue.ts';
import type { VenueActions } from '../accounts/venue-actions.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface ReceiptsDeps {
  journal: Journal;
  listings: Listings;
  receipt_numbers: ReceiptNumbers;
  receipt_prints: ReceiptPrints;
  print_queue: PrintQueue;
  tournaments: Tournaments;
  actions: VenueActions;
  players: Players;
  settings: Settings;
}

interface ReceiptFilter {
  player_id?: string;
  number?: number;
  offset?: number;
  limit?: number;
}

type FoundReceipt = Pick<IssuedReceipt, 'receipt' | 'tournament' | 'currency'>;

/** Finds and prints the venue's receipts, whether a tournament issued them or an action of the venue's own. */
export class Receipts {
  constructor(private readonly deps: ReceiptsDeps) {}

  /** Given a player, it finds only a receipt of theirs. */
  find(number: number, player_id?: string): ReceiptView | Refusal {
    const found = this.#find(number);
    return found && this.#belongingTo(player_id)(found) ? this.#viewOf(found) : notFound('receipt');
  }

  /** Gives a tournament's receipts, newest first, with those of the payments made elsewhere that settled with it. */
  ofTournament(
    tournament: Tournament,
    { player_id, number, offset = 0, limit = Infinity }: ReceiptFilter = {},
  ): ReceiptView[] {
    const { receipts, cash, currency } = tournament;
    const own = [...receipts.values()].map((receipt) => ({ receipt, tournament, currency }));
    const others = [...cash.posting_receipts.difference(receipts)].flatMap((other) => this.#find(other) ?? []);
    return [...own, ...others]
      .filter(this.#belongingTo(player_id))
      .filter(({ receipt }) => receipt.number === (number ?? receipt.number))
      .sort((a, b) => b.receipt.number - a.receipt.number)
      .slice(offset, offset + limit)
      .map((found) => this.#viewOf(found));
  }

  /** Journals a print where the receipt was issued, so that one count says whether it is a copy. */
  print(origin: WriteOrigin, order: PrintOrder): { action_id: string; is_copy: boolean } | Refusal {
    const { receipt_numbers, tournaments, actions } = this.deps;
    const name = 'print-receipt';
    const tournament_id = receipt_numbers.issuerOf(order.number)?.tournament_id;
    const call = { name, command: receiptCommands[name], input: order };
    const action = tournament_id
      ? tournaments.perform(accepted(tournaments.find(tournament_id)), call, origin)
      : actions.perform(origin, { command: name, input: order }, ({ receiptBook }) =>
          printReceipt(this.#find(order.number)?.receipt, order, receiptBook()),
        );
    return action instanceof Refusal ? action : { action_id: action.action_id, is_copy: printIn(action).is_copy };
  }

  #belongingTo(player_id: string | undefined): (found: FoundReceipt) => boolean {
    const ids = player_id === undefined ? null : this.deps.players.idsOf(player_id);
    return ({ receipt }) => ids?.some((id) => id === receipt.player_id) ?? true;
  }

  #find(number: number): FoundReceipt | null {
    const { journal, receipt_numbers, receipt_prints, tournaments } = this.deps;
    const issuer = receipt_numbers.issuerOf(number);
    if (!issuer) return null;
    if (issuer.tournament_id !== null) {
      const tournament = accepted(tournaments.find(issuer.tournament_id));
      const receipt = present(tournament.receipts.get(number), 'the receipt');
      return { receipt, tournament, currency: tournament.currency };
    }
    const action = present(journal.findAnyAction(issuer.action_id), "the receipt's action");
    const issued = eventsOf(action, 'receipts.issued').find(({ receipt }) => receipt.number === number);
    const { receipt } = present(issued, 'the receipt');
    const posted = postingEventsIn(action).find(({ posting }) => posting.player_id === receipt.player_id);
    const { currency } = present(posted, "the receipt's posting").posting;
    return { receipt: { ...receipt, prints: receipt_prints.of(number) }, tournament: null, currency };
  }

  #viewOf(found: FoundReceipt): ReceiptView {
    const { listings, print_queue, players, settings } = this.deps;
    return receiptView(
      { ...found, ...print_queue.of(found.receipt.number) },
      {
        // A receipt must read the same whoever enters later, so its name has no namesake's number.
        playerName: (player_id) => players.nameOf(player_id),
        translate: settings.translate,
        nightOf: (tournament_id) => listings.nameAndDateOf(tournament_id),
        formatDate: (at_ms) => this.#dateOf(at_ms, settings.current.time_zone),
        formatDay: (day) => this.#dateOf(Date.parse(day), 'UTC'),
      },
    );
  }

  #dateOf(at_ms: number, timeZone: string): string {
    return new Date(at_ms).toLocaleDateString(this.deps.settings.current.locale, { timeZone, dateStyle: 'medium' });
  }
}
