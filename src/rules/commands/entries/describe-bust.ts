import { message, sentences, type Message } from '../../core/message.ts';
import type { BustedPlayer } from '../../entries/field.ts';
import { eventOf, eventsOf, findEvent, type Action } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { describeBounties } from '../bounties/bounty-awards.ts';
import { paymentsIn, saleParams } from '../money/sales.ts';
import { describeTicketSales } from '../tickets/describe-ticket-sales.ts';
import { finishParams } from './exits.ts';

function describeExit(action: Action, { player_id, hitman_ids }: BustedPlayer, names: Names): Message {
  const knockout = {
    player: names.player(player_id),
    hitmen: hitman_ids.map(names.player),
    hitman_count: hitman_ids.length,
  };
  const rebuy = paymentsIn(action).find((payment) => payment.player_id === player_id);
  return rebuy
    ? message('feed.busted_and_rebought', { ...knockout, ...saleParams(rebuy, names) })
    : message('feed.busted', { ...knockout, ...finishParams(action, player_id, names) });
}

export function describeBust(action: Action, names: Names): Message {
  const { players, hand_id } = eventOf(action, 'field.busted').bust;
  // Outside hand-for-hand play, a hand takes the id of its first bust, and no later bust joins it by itself.
  const is_hand_for_hand = !!hand_id && !names.findAction(hand_id);
  const has_clock_resumed =
    findEvent(action, 'clock.set')?.to.state === 'running' && !findEvent(action, 'multi_day.share_reached');
  return sentences(
    ...players.map((player) => describeExit(action, player, names)),
    eventsOf(action, 'field.place_announced').some(({ is_provisional }) => is_provisional) &&
      message('feed.place_provisional'),
    ...describeTicketSales(paymentsIn(action), names),
    is_hand_for_hand && message('feed.others_simultaneous'),
    ...describeBounties(action, names),
    has_clock_resumed && message('feed.bubble_burst'),
  );
}
