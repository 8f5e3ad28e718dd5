import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import { findEvent, type Action, type EventOf } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';

type Announced = EventOf<
  'mystery.filled' | 'mystery.postponed' | 'mystery.passed_on' | 'mystery.draws_announced' | 'mystery.changes_announced'
>;

const MAX_NAMED = 5;

function describeChanges(
  { closes_entry, held, awaited_ids }: EventOf<'mystery.changes_announced'>,
  { player, money }: Names,
): Message[] {
  const count = awaited_ids.length;
  const players = count > MAX_NAMED ? message('name.players', { count }) : awaited_ids.map(player);
  return [
    ...(closes_entry ? [message('feed.mystery_closed_entry')] : []),
    ...held.map(({ owner_id, amount }) =>
      owner_id === null
        ? message('feed.envelope_held.for_anyone', { amount: money(amount) })
        : message('feed.envelope_held', { amount: money(amount), player: player(owner_id) }),
    ),
    ...(count > 0 ? [message('feed.draws_awaited', { players, count })] : []),
  ];
}

/** Gives the feed's sentences for what an action has done to the envelopes. */
export function describeMystery(event: Announced, action: Action, names: Names): Message[] {
  if (event.type === 'mystery.postponed') return [message('feed.mystery_postponed')];
  if (event.type === 'mystery.changes_announced') return describeChanges(event, names);
  if (event.type === 'mystery.passed_on')
    return [
      message('feed.envelope_passed_on', { amount: names.money(event.amount), player: names.player(event.heir_id) }),
    ];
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
