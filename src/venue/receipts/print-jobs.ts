import { accepted } from '../../rules/core/refusal.ts';
import type { ReceiptView } from '../../rules/views/receipts/receipt-views.ts';
import type { NumberRange, PrintQueue, WaitingReceipts } from '../../store/records/print-queue.ts';
import type { Receipts } from './receipts.ts';

interface PrintJobsDeps {
  print_queue: PrintQueue;
  receipts: Receipts;
}

/** Keeps track of the receipts that wait for the network printer. The server's spooler sends them. */
export class PrintJobs {
  constructor(private readonly deps: PrintJobsDeps) {}

  get waiting(): WaitingReceipts {
    return this.deps.print_queue.waiting();
  }

  /** Gives the queued receipt with the lowest number. It stays queued until it is marked. */
  next(): ReceiptView | null {
    const number = this.deps.print_queue.next();
    return number === null ? null : accepted(this.deps.receipts.find(number));
  }

  /** Records that a receipt was sent and has had no answer. It is not sent again until `retryUnconfirmed`. */
  markUnconfirmed(receipt: ReceiptView): void {
    this.deps.print_queue.markUnconfirmed(receipt.number);
  }

  /** Records that the printer took a receipt. It stays queued if it was asked for again meanwhile. */
  markTaken(receipt: ReceiptView, is_wanted_again: boolean): void {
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
