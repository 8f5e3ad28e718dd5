// Works out who has won what from mystery envelopes, from the rules of the game. It is told only what each opened
// envelope held, and for whose bust, and what the sealed ones hold.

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

/** Whole units go round like cards, and what is less than a unit goes to the chip leader. */
function chopped(amount, { players, unit }) {
  const stacks = players.map(({ stack = 1 }) => stack);
  const parts = shared(Math.floor(amount / unit), players.length, 1).map((units) => units * unit);
  parts[stacks.indexOf(Math.max(...stacks))] += amount % unit;
  return parts;
}

/** Lists the knockouts since the bounties began. */
function earningKnockouts({ hands, left, start, pool }) {
  return hands.flatMap((out, index) => {
    const since = hands.slice(index).flat();
    return pool > 0 && since.every(({ is_final }) => is_final) && left.length + since.length <= start ? out : [];
  });
}

/**
 * Gives the amount on each head. An envelope whose owner is neither in nor among `earning` takes the place of a draw,
 * first one of its own drawers'. That is added to `heirs`, and holds whenever the owner is in that position again.
 */
function placeEnvelopes({ opened, drawers, heirs, left }, earning) {
  const on_head = new Map();
  const placed = new Set();
  const place = (owner, who) => {
    const is_free = !on_head.has(who) && (left.includes(who) || earning.some((one) => one.who === who));
    if (!is_free || !opened.has(owner) || placed.has(owner)) return;
    on_head.set(who, opened.get(owner));
    placed.add(owner);
  };
  for (const owner of opened.keys()) place(owner, owner);
  for (const [owner, who] of heirs) place(owner, who);
  for (const owner of opened.keys()) {
    const free = earning.filter(({ who }) => !on_head.has(who));
    const own = free.find(({ by }) => by.some((who) => drawers.get(owner).includes(who)));
    const heir = own ?? free.find(({ by }) => by.length > 0) ?? free[0];
    if (placed.has(owner) || !heir) continue;
    heirs.push([owner, heir.who]);
    place(owner, heir.who);
  }
  return on_head;
}

/**
 * Gives each player's winnings, and how many knockouts have earned an envelope. `hands` has each hand's busts, with the hitmen who
 * were in, whether the player stayed out, and `start` is the number of players left at which the bounties begin.
 */
export function envelopeWinnings(night) {
  const { left, pool, unit, opened, sealed, deal, winner } = night;
  const won = new Map();
  const pay = (who, amount) => won.set(who, (won.get(who) ?? 0) + amount);
  const earning = earningKnockouts(night);
  const on_head = placeEnvelopes(night, earning);
  const certain = (deal || winner) && new Set(sealed).size === 1 ? sealed[0] : undefined;
  const waiting = [];
  for (const { who, by } of earning) {
    const amount = on_head.get(who) ?? certain;
    if (amount === undefined) waiting.push(...by);
    else shared(amount, by.length, unit).forEach((share, turn) => pay(by[turn], share));
  }
  if (deal) {
    for (const who of left) pay(who, on_head.get(who) ?? 0);
    const [rest, agreed] = [pool - total(won.values()), deal.players.map(({ envelopes = 0 }) => envelopes)];
    const parts = total(agreed) > 0 ? inProportion(rest, agreed) : chopped(rest, deal);
    if (waiting.length === 0) deal.players.forEach(({ player_id }, index) => pay(player_id, parts[index]));
  } else if (winner) {
    const known = waiting.every((who) => who === winner) ? pool : total(opened.values());
    pay(winner, known - total(won.values()));
  }
  return { won, knockouts: earning.length };
}
