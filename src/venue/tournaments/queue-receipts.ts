import { eventsOf, type HasEvents } from '../../rules/tournament/events.ts';
import type { PrintQueue } from '../../store/records/print-queue.ts';

/**
 * Keeps the printer's queue in step with an action. It runs in the action's transaction, so a crash loses no receipt.
 * The queue is not a projection: a rebuild or a replica must not queue old receipts again.
 */
export function queueReceipts(print_queue: PrintQueue, action: HasEvents): void {
  for (const { number } of eventsOf(action, 'receipts.queued')) print_queue.queue(number);
  for (const { number } of eventsOf(action, 'receipts.printed')) print_queue.markDone(number);
}
