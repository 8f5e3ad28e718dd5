import pLimit from 'p-limit';
import { escPosOf, printableMoneyFormatter } from '../../formats/escpos/escpos.ts';
import { sendToPrinter, type PrinterAddress, type PrintFailure } from '../../jobs/printer.ts';
import { isSame } from '../../rules/core/equality.ts';
import { message, sentences, type Message } from '../../rules/core/message.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import { printedReceiptOf, type PrintedReceipt, type ReceiptToPrint } from '../../rules/receipts/printed-receipt.ts';
import { eventsOf, type HasEvents } from '../../rules/tournament/events.ts';
import type { ReceiptView } from '../../rules/views/receipts/receipt-views.ts';
import { attempt } from '../../venue/core/system-services.ts';
import type { Venue } from '../../venue/venue.ts';

type ReceiptContents = Pick<ReceiptToPrint, 'tournament_name' | 'receipt' | 'is_copy'> & {
  at_ms: number;
  currency: string;
};

export const NO_PRINTER = refuse('no_printer');

const TRY_AGAIN_MS = 5000;
const MAX_TASKS = 10;

/**
 * Works through the stored queue of receipts, in order. It acts after the commit, so a dead printer never blocks a
 * sale.
 */
export class PrintSpooler {
  /** This says why the printer did not take the last receipt. */
  fault: Message | null = null;
  readonly #queue = pLimit(1);
  #is_due = false;
  #is_stopped = false;
  #cancelRetry: (() => void) | undefined;
  /** This is the receipt that is on its way to the printer. */
  #sending: { number: number; is_wanted_again: boolean; is_connected: boolean } | null = null;

  constructor(
    private readonly venue: Venue,
    private readonly onFailure: (tournament_id: string | null, fault: Message) => void,
  ) {}

  /**
   * Says whether the printer has been sent a receipt that it may yet answer for, which is listed as unconfirmed
   * meanwhile.
   */
  get is_awaiting_answer(): boolean {
    return this.#sending?.is_connected === true;
  }

  afterAction(action: HasEvents): void {
    const queued = eventsOf(action, 'receipts.queued');
    const sending = this.#sending;
    if (sending && queued.some(({ number }) => number === sending.number)) sending.is_wanted_again = true;
    if (queued.length > 0) this.wake();
  }

  /** Prints whatever is queued. */
  wake(): void {
    if (this.#is_due) return;
    this.#is_due = true;
    this.#queue(() => this.#printQueued()).catch((error) =>
      this.venue.system.report('Could not print the receipts', error),
    );
  }

  /** Prints whatever is queued, and sends again the receipts that the printer did not answer for. */
  retryAll(): void {
    this.venue.print_jobs.retryUnconfirmed();
    this.fault = null;
    this.wake();
  }

  /** Waits for the receipt that is on its way, so that it is counted. The rest print after the next start. */
  async stop(): Promise<void> {
    this.#is_stopped = true;
    await this.#queue(() => Promise.resolve());
    this.#cancelRetry?.();
  }

  async printTest(): Promise<Refusal | null> {
    const { settings, system } = this.venue;
    const { printer } = settings.receipts;
    if (!printer) return NO_PRINTER;
    if (this.#is_full) return refuse('printer_failed.too_many_tests');
    const page = {
      tournament_name: settings.translate(message('printer.test_page_title')),
      currency: settings.current.currency,
      receipt: { number: 0, player_name: settings.translate(message('printer.test_page_text')), lines: [] },
      is_copy: false,
      at_ms: system.time.now().at_ms,
    };
    const failure = await this.#queue(async () => (this.#is_stopped ? null : this.#print(printer, page)));
    return failure && new Refusal('printer_failed', failure.reason);
  }

  /** Prints a bag's slip, in its turn among the receipts. A slip is not kept waiting, since it can be asked for again. */
  async printSlip(slip: PrintedReceipt): Promise<Refusal | null> {
    const { printer, paper_mm } = this.venue.settings.receipts;
    if (!printer) return NO_PRINTER;
    if (this.#is_full) return refuse('printer_failed.busy');
    const failure = await this.#queue(async () =>
      this.#is_stopped ? null : sendToPrinter(printer, escPosOf(slip, paper_mm, { leads_with_total: true })),
    );
    return failure && new Refusal('printer_failed', failure.reason);
  }

  get #is_full(): boolean {
    return this.#queue.activeCount + this.#queue.pendingCount >= MAX_TASKS;
  }

  async #printQueued(): Promise<void> {
    const { print_jobs, settings, system } = this.venue;
    const { replication } = this.venue.storage;
    this.#is_due = false;
    this.#cancelRetry?.();
    while (!this.#is_stopped && replication.role === 'main') {
      const { printer } = settings.receipts;
      const receipt = printer && print_jobs.next();
      if (!printer || !receipt) return;
      const failure = await this.#printReceipt(printer, receipt);
      // A printer that stays off is tried every few seconds, and the staff are told once.
      if (failure && !isSame(failure.reason, this.fault)) {
        const kept_waiting = message('printer.receipt_kept_waiting', { number: receipt.number });
        this.onFailure(receipt.tournament?.id ?? null, sentences(failure.reason, kept_waiting));
      }
      this.fault = failure?.reason ?? null;
      if (failure && !failure.was_sent) {
        this.#cancelRetry = system.time.after(TRY_AGAIN_MS, () => this.wake());
        return;
      }
    }
  }

  async #printReceipt(printer: PrinterAddress, receipt: ReceiptView): Promise<PrintFailure | null> {
    const { print_jobs, system } = this.venue;
    const { tournament, currency, prints, at_ms } = receipt;
    const page = { tournament_name: tournament?.name, currency, receipt, is_copy: prints > 0, at_ms };
    const sending = { number: receipt.number, is_wanted_again: false, is_connected: false };
    this.#sending = sending;
    const failure = await this.#print(printer, page, () => {
      sending.is_connected = true;
      // After a crash nobody knows whether the receipt came out, so the staff must decide whether to send it again.
      attempt(system, 'Could not note that a receipt is printing', () => print_jobs.markUnconfirmed(receipt));
    });
    this.#sending = null;
    if (!failure) print_jobs.markTaken(receipt, sending.is_wanted_again);
    // If it were sent again unasked, it could come out every few seconds from a printer that prints and never answers.
    else if (failure.was_sent) print_jobs.markUnconfirmed(receipt);
    return failure;
  }

  #print(
    printer: PrinterAddress,
    { at_ms, currency, ...facts }: ReceiptContents,
    beforeSending?: () => void,
  ): Promise<PrintFailure | null> {
    const { name, locale, time_zone } = this.venue.settings.current;
    const when = new Date(at_ms).toLocaleString(locale, {
      timeZone: time_zone,
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const printed = printedReceiptOf(
      { ...facts, venue_name: name, when },
      printableMoneyFormatter(currency, locale),
      this.venue.settings.translate,
    );
    return sendToPrinter(printer, escPosOf(printed, this.venue.settings.receipts.paper_mm), beforeSending);
  }
}
