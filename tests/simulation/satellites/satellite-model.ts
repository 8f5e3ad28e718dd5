// Works out a satellite's tickets and its end from the rules of the game, for the money model. It imports no rules.

/** Buys tickets one at a time, for as long as there is the money for one and a player without one. */
function buyTickets({ value, pool, entrants }) {
  let [tickets, rest] = [0, pool];
  while (rest >= value && tickets < entrants) [tickets, rest] = [tickets + 1, rest - value];
  return { tickets, rest };
}

/** Says whether play is over, and if so whether those who are left tie with any who took a ticket at a milestone. */
export function satelliteEnding({ left, taken, is_waiting_for_entries, ...pool }) {
  const { tickets, rest } = buyTickets(pool);
  const has_nothing_left = taken > 0 && taken === tickets && rest === 0;
  const is_over = left === 1 || (left > 1 && !is_waiting_for_entries && (taken + left <= tickets || has_nothing_left));
  return { is_over, ties_with_takers: is_over && tickets > taken };
}

/** A player has a ticket if everyone who did as well as they did can have one too. */
export function ticketWon(place, places, pool) {
  const as_good = places.filter((other) => (other === null ? place > 1 : other <= place)).length;
  return place !== null && as_good <= buyTickets(pool).tickets ? pool.value : 0;
}
