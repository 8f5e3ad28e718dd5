import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import { findEvent, type Action, type EventOf } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';

type Announced = EventOf<'mystery.filled' | 'mystery.postponed' | 'mystery.draws_announced'>;

/** Gives the feed's sentences for what an action has done to the envelopes. */
export function describeMystery(event: Announced, action: Action, names: Names): Message[] {
  if (event.type === 'mystery.postponed') return [message('feed.mystery_postponed')];
  if (event.type === 'mystery.draws_announced')
    return [
      ...event.draws.map(({ player_ids }) =>
        message('feed.draw_earned', { players: player_ids.map(names.player), count: player_ids.length }),
      ),
      ...(event.unwon_ids ?? []).map((id) => message('feed.envelope_unwon', { player: names.player(id) })),
    ];
  const { amounts } = event;
  const [top] = amounts;
  if (top === undefined || findEvent(action, 'mystery.edited')) return [];
  const count = amounts.length;
  return findEvent(action, 'mystery.begun')
    ? [message('feed.mystery_begun', { count, top: names.money(top) })]
    : [message('feed.envelopes_refitted', { count, total: names.money(sum(amounts)) })];
}
