import { handoverOf, postingEventsIn } from '../../accounts/postings.ts';
import { message, sentences, type Message } from '../../core/message.ts';
import { isPaymentMethod } from '../../money/purchases.ts';
import { receiptNumbersIn } from '../../receipts/issue.ts';
import { eventOf, eventsOf, type Action, type Event } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { describeHandover } from '../../tournament/money/describe-handover.ts';
import type { Command } from '../command.ts';

export const POSTING_PART_COMMAND = 'account/settle';

/** Gives the events with which each tournament records its part of the postings that an action made or voided. */
export function postingPartsOf(action: Parameters<typeof postingEventsIn>[0]): [tournament_id: string, Event[]][] {
  return postingEventsIn(action).flatMap(({ type, posting }) => {
    const receipt_number = receiptNumbersIn(action).get(posting.player_id) ?? null;
    const handover_type = type === 'accounts.posted' ? 'cash.handed_over' : 'cash.handover_voided';
    return posting.parts.map((part): [string, Event[]] => [
      part.tournament_id,
      [
        { type: 'cash.part_of_posting', till_id: posting.till_id, receipt_number },
        { type: handover_type, handover: handoverOf(posting, part) },
      ],
    ]);
  });
}

/** Money that changed hands may have gone into another night's box, so its line names the receipt. */
function describePart(action: Action, names: Names): Message {
  const { receipt_number: number } = eventOf(action, 'cash.part_of_posting');
  return sentences(
    ...eventsOf(action, 'cash.handed_over').flatMap(({ handover }) => [
      describeHandover(handover, names),
      number !== null && isPaymentMethod(handover.method) && message('feed.part_of_posting', { number }),
    ]),
    ...eventsOf(action, 'cash.handover_voided').map(({ handover: { player_id, method } }) =>
      message('feed.posting_voided', { player: names.player(player_id), method }),
    ),
  );
}

/** A part has no undo of its own, since it is voided with its posting. */
export const POSTING_PART_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  [POSTING_PART_COMMAND]: { describe: describePart, undo: null },
};
