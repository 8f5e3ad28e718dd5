import { eventsOf, type Event } from '../events.ts';
import { beingServedAt } from '../penalties/serving.ts';
import { isOver, type Tournament } from '../tournament.ts';

/** An undo can put a hand back in play, and nobody has then missed it yet. */
function uncountReopenedHand({ hands, penalties }: Tournament): Event[] {
  const hand_id = hands.current?.hand_id;
  return [...penalties.missed_hands].flatMap(([player_id, missed]) =>
    missed
      .filter(({ id }) => id === hand_id)
      .map(({ id }): Event => ({ type: 'penalties.missed_hand_voided', player_id, hand_id: id })),
  );
}

/** In hand-for-hand play, a hand that ends is missed by each player on a penalty of hands whose table has played it. */
export function countMissedHands(tournament: Tournament, applied: readonly Event[]): Event[] {
  const changes = eventsOf({ events: applied }, 'hands.set');
  if (changes.length === 0 || isOver(tournament)) return [];
  const ended = changes.find(({ from, to }) => from.current?.hand_id === to.last_hand_id)?.from.current;
  if (!ended) return uncountReopenedHand(tournament);

  // The hand's own time has come off the clock, and may have ended a penalty of minutes. It can't count towards the next too.
  const { played_ms } = tournament.play_time;
  const clock = eventsOf({ events: applied }, 'clock.set').at(0);
  const dealt_at_ms = played_ms - (clock ? clock.to.elapsed_ms - clock.from.elapsed_ms : 0);
  return [...beingServedAt(tournament, dealt_at_ms).values()].flatMap((penalty): Event[] => {
    const { player_id, hands_left, given_in_hand_id } = penalty;
    const has_played = ended.finished_table_ids.includes(tournament.seating.seats.get(player_id)?.table_id ?? '');
    if (hands_left === 0 || !has_played || given_in_hand_id === ended.hand_id) return [];
    const hand = { id: ended.hand_id, seq: tournament.seq, played_ms };
    return [{ type: 'penalties.hand_missed', player_id, hand, hands_left: hands_left - 1 }];
  });
}
