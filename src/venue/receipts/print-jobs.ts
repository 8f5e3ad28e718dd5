import { present } from '../../rules/core/assert.ts';
import { accepted, type Refusal } from '../../rules/core/refusal.ts';
import type { Receipt } from '../../rules/receipts/receipts.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { ReceiptView } from '../../rules/views/receipts/receipt-views.ts';
import type { NumberRange, PrintQueue, WaitingReceipts } from '../../store/records/print-queue.ts';

export interface PrintJob {
  tournament: Pick<Tournament, 'id' | 'name' | 'currency'>;
  receipt: ReceiptView;
}

interface PrintJobsDeps {
  print_queue: PrintQueue;
  findTournament: (id: string) => Tournament | Refusal;
  viewOf: (tournament: Tournament, receipt: Receipt & { prints: number }) => ReceiptView;
}

/** Keeps track of the receipts that wait for the network printer. The server's spooler sends them. */
export class PrintJobs {
  constructor(private readonly deps: PrintJobsDeps) {}

  get waiting(): WaitingReceipts {
    return this.deps.print_queue.waiting();
  }

  /** Gives the queued receipt with the lowest number. It stays queued until it is marked. */
  next(): PrintJob | null {
    const { print_queue, findTournament, viewOf } = this.deps;
    const queued = print_queue.next();
    if (!queued) return null;
    const tournament = accepted(findTournament(present(queued.tournament_id, 'its tournament')));
    const receipt = present(tournament.receipts.get(queued.number), 'the receipt');
    return { tournament, receipt: viewOf(tournament, receipt) };
  }

  /** Records that a receipt was sent and has had no answer. It is not sent again until `retryUnconfirmed`. */
  markUnconfirmed({ receipt }: PrintJob): void {
    this.deps.print_queue.markUnconfirmed(receipt.number);
  }

  /** Records that the printer took a receipt. It stays queued if it was asked for again meanwhile. */
  markTaken({ receipt }: PrintJob, is_wanted_again: boolean): void {
    this.deps.print_queue.markTaken(receipt.number, is_wanted_again);
  }

  retryUnconfirmed(): void {
    this.deps.print_queue.queueUnconfirmed();
  }

  drop(numbers: NumberRange): void {
    this.deps.print_queue.drop(numbers);
  }

  undoDrop(numbers: NumberRange): void {
    this.deps.print_queue.queueDropped(numbers);
  }
}
