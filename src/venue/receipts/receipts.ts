import { postingEventsIn } from '../../rules/accounts/postings.ts';
import { printIn, printReceipt, receiptCommands, type PrintOrder } from '../../rules/commands/receipts/receipts.ts';
import { present } from '../../rules/core/assert.ts';
import { accepted, notFound, Refusal } from '../../rules/core/refusal.ts';
import type { Receipt } from '../../rules/receipts/receipts.ts';
import { eventsOf } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { receiptView, type IssuedReceipt, type ReceiptView } from '../../rules/views/receipts/receipt-views.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { ReceiptNumbers } from '../../store/projections/receipt-numbers.ts';
import type { ReceiptPrints } from '../../store/projections/receipt-prints.ts';
import type { PrintQueue } from '../../store/records/print-queue.ts';
import type { VenueActions } from '../actions/venue-actions.ts';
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

interface Reader {
  /** Only this player's receipts count. */
  player_id?: string;
  /** Those who may not read players' accounts get only the receipts that a tournament issued. */
  hides_accounts?: boolean;
}

interface ReceiptFilter extends Reader {
  number?: number;
  offset?: number;
  limit?: number;
}

type FoundReceipt = Pick<IssuedReceipt, 'receipt' | 'tournament' | 'currency'>;

/** This is what the journal says of a receipt, which is enough to choose it without loading its tournament. */
interface Issue {
  receipt: Receipt;
  tournament_id: string | null;
  action: Parameters<typeof postingEventsIn>[0];
}

/** Finds and prints the venue's receipts, whether a tournament issued them or an action of the venue's own. */
export class Receipts {
  constructor(private readonly deps: ReceiptsDeps) {}

  find(number: number, reader: Reader = {}): ReceiptView | Refusal {
    const issue = this.#issueOf(number);
    return issue && this.#shownTo(reader)(issue) ? this.#viewOf(this.#load(issue)) : notFound('receipt');
  }

  /** Gives a tournament's receipts, newest first, with those of the payments made elsewhere that settled with it. */
  ofTournament(
    { id, receipts, cash }: Tournament,
    { number, offset = 0, limit = Infinity, ...reader }: ReceiptFilter = {},
  ): ReceiptView[] {
    const issueOf = (wanted: number): Issue | null => {
      const receipt = receipts.get(wanted);
      return receipt ? { receipt, tournament_id: id, action: { events: [] } } : this.#issueOf(wanted);
    };
    return [...cash.posting_receipts.union(receipts)]
      .filter((one) => one === (number ?? one))
      .sort((a, b) => b - a)
      .values()
      .map(issueOf)
      .filter((issue) => issue !== null)
      .filter(this.#shownTo(reader))
      .drop(offset)
      .take(limit)
      .map((issue) => this.#viewOf(this.#load(issue)))
      .toArray();
  }

  /** Journals a print where the receipt was issued, so that one count says whether it is a copy. */
  print(origin: WriteOrigin, order: PrintOrder): { action_id: string; is_copy: boolean } | Refusal {
    const { receipt_numbers, tournaments, actions } = this.deps;
    const name = 'print-receipt';
    const tournament_id = receipt_numbers.issuerOf(order.number)?.tournament_id;
    const call = { name, command: receiptCommands[name], input: order };
    const action = tournament_id
      ? tournaments.perform(accepted(tournaments.find(tournament_id)), call, origin)
      : actions.perform(origin, { command: name, input: order }, ({ receiptBook }) => {
          const issue = this.#issueOf(order.number);
          return printReceipt(issue ? this.#load(issue).receipt : undefined, order, receiptBook());
        });
    return action instanceof Refusal ? action : { action_id: action.action_id, is_copy: printIn(action).is_copy };
  }

  #shownTo({ player_id, hides_accounts }: Reader): (issue: Issue) => boolean {
    const ids = player_id === undefined ? null : this.deps.players.idsOf(player_id);
    return ({ receipt, tournament_id }) =>
      !(hides_accounts && tournament_id === null) && (ids?.some((id) => id === receipt.player_id) ?? true);
  }

  #issueOf(number: number): Issue | null {
    const { journal, receipt_numbers } = this.deps;
    const issuer = receipt_numbers.issuerOf(number);
    if (!issuer) return null;
    const action = present(journal.findAnyAction(issuer.action_id), "the receipt's action");
    const issued = eventsOf(action, 'receipts.issued').find(({ receipt }) => receipt.number === number);
    return { receipt: present(issued, 'the receipt').receipt, tournament_id: issuer.tournament_id, action };
  }

  #load({ receipt, tournament_id, action }: Issue): FoundReceipt {
    const { receipt_prints, tournaments } = this.deps;
    if (tournament_id !== null) {
      const tournament = accepted(tournaments.find(tournament_id));
      const { currency, receipts } = tournament;
      return { receipt: present(receipts.get(receipt.number), 'the receipt'), tournament, currency };
    }
    const posted = postingEventsIn(action).find(({ posting }) => posting.player_id === receipt.player_id);
    const { currency } = present(posted, "the receipt's posting").posting;
    return { receipt: { ...receipt, prints: receipt_prints.of(receipt.number) }, tournament: null, currency };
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
