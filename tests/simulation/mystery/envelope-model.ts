// Works out who has won what from mystery envelopes, from the rules of the game. It is told only what each opened
// envelope held, and for whose bust.

const total = (amounts) => [...amounts].reduce((sum, amount) => sum + amount, 0);

/** Deals whole units round like cards. What is less than a unit goes to the first. */
function shared(amount, ways, wanted_unit) {
  const unit = amount < ways * wanted_unit ? 1 : wanted_unit;
  const units = (turn) => Math.ceil((Math.floor(amount / unit) - turn) / ways);
  return Array.from({ length: ways }, (_, turn) => units(turn) * unit + (turn === 0 ? amount % unit : 0));
}

/** The odd minor units go to those who lost most by rounding down. */
function inProportion(amount, weights) {
  const whole = total(weights);
  const parts = weights.map((weight) => ({
    amount: Math.floor((amount * weight) / whole),
    lost: (amount * weight) % whole,
  }));
  const odd = amount - total(parts.map((part) => part.amount));
  for (const part of parts.toSorted((a, b) => b.lost - a.lost).slice(0, odd)) part.amount += 1;
  return parts.map((part) => part.amount);
}

/**
 * Gives each player's winnings. `hands` has each hand's busts, with the hitmen who were in, whether the player stayed
 * out, and `start` is the number of players left at which the bounties begin.
 */
export function envelopeWinnings({ hands, left, start, pool, unit, opened, deal, winner }) {
  const won = new Map();
  const pay = (who, amount) => won.set(who, (won.get(who) ?? 0) + amount);
  const waiting = [];
  hands.forEach((out, index) => {
    const since = hands.slice(index).flat();
    const has_begun = pool > 0 && since.every(({ is_final }) => is_final) && left.length + since.length <= start;
    for (const { who, by, is_final } of out) {
      if (is_final && opened.has(who))
        shared(opened.get(who), by.length, unit).forEach((share, turn) => pay(by[turn], share));
      else if (has_begun) waiting.push(...by);
    }
  });
  if (deal) {
    for (const who of left) pay(who, opened.get(who) ?? 0);
    const agreed = deal.players.map(({ envelopes = 0 }) => envelopes);
    const parts = inProportion(pool - total(won.values()), total(agreed) > 0 ? agreed : agreed.map(() => 1));
    if (waiting.length === 0) deal.players.forEach(({ player_id }, index) => pay(player_id, parts[index]));
  } else if (winner) {
    const certain = waiting.every((who) => who === winner) ? pool : total(opened.values());
    pay(winner, certain - total(won.values()));
  }
  return won;
}
