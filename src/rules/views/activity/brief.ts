import type { Message, MessageCode } from '../../core/message.ts';

/** Each short form takes some of the parameters of the feed's sentence. */
const SHORT_FORMS: Partial<Record<MessageCode, MessageCode>> = {
  'feed.busted': 'brief.busted',
  'feed.busted_and_rebought': 'brief.busted_and_rebought',
  'feed.bounty_won': 'brief.bounty_won',
  'feed.bounty_declined': 'brief.bounty_declined',
  'feed.bounty_kept': 'brief.bounty_kept',
  'feed.called_to_seat': 'brief.called_to_seat',
  'feed.draw_earned': 'brief.draw_earned',
  'feed.draws_awaited': 'brief.draws_awaited',
  'feed.mystery_begun': 'brief.mystery_begun',
  'feed.mystery_closed_entry': 'brief.mystery_closed_entry',
  'feed.won': 'brief.won',
};

/**
 * Turns a bust's sentences into lines that can be read at a glance. A sentence with no short form stays whole. Once the
 * night is over, a last bounty is only a part of what the cash-up has to pay, so it is left out.
 */
export function briefOfBust(sentences: Message[], ends_tournament: boolean): Message[] {
  return sentences
    .filter(({ code }) => !ends_tournament || (code !== 'feed.bounty_won' && code !== 'feed.bounty_onto_head'))
    .map(({ code, params }) => ({ code: SHORT_FORMS[code] ?? code, params }));
}
