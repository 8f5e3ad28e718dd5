import { handoverOf, postingEventsIn } from '../../accounts/postings.ts';
import { message, sentences } from '../../core/message.ts';
import { receiptNumbersIn } from '../../receipts/issue.ts';
import { eventsOf, type Event } from '../../tournament/events.ts';
import type { Command } from '../command.ts';
import { describeHandover } from '../money/cash.ts';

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

/** A part has no undo of its own, since it is voided with its posting. */
export const POSTING_PART_ACTIONS: Record<string, Pick<Command, 'describe' | 'undo'>> = {
  [POSTING_PART_COMMAND]: {
    describe: (action, names) =>
      sentences(
        ...eventsOf(action, 'cash.handed_over').map(({ handover }) => describeHandover(handover, names)),
        ...eventsOf(action, 'cash.handover_voided').map(({ handover }) =>
          message('feed.posting_voided', { player: names.player(handover.player_id) }),
        ),
      ),
    undo: null,
  },
};
