// Works out who has won the side pots, for the money model. Like that, it imports nothing and reads no events.

const RANKS = 'royal_flush straight_flush four_of_a_kind full_house flush straight three_of_a_kind'.split(' ');

export class SidePotModel {
  stakes = [];
  hands = [];
  rollovers = [];
  /** This maps a high hand's name to the hand that it was awarded to. */
  awards = new Map();
  #reversals = new Map();
  #hands_shown = 0;

  constructor(pots) {
    this.pots = pots;
  }

  apply(name, input, { id, paymentId, rollover }) {
    const pot = input.name;
    const stakeOf = (who) => this.stakes.find((stake) => stake.pot === pot && stake.who === who);
    const add = (list, item) => {
      this[list].push(item);
      this.#reversals.set(id, () => (this[list] = this[list].filter((one) => one !== item)));
    };
    if (name === 'side-pot/join')
      for (const who of input.player_ids) this.stakes.push({ id, pot, who, payment_id: paymentId(who) });
    // A stake that is paid with an entry goes back with it, so here it has the entry's payment.
    if (name === 'buy-in' || name === 're-entry')
      for (const ticked of input.side_pots ?? [])
        this.stakes.push({ id, pot: ticked.name, who: input.player_id, payment_id: paymentId(input.player_id) });
    if (name === 'side-pot/leave') {
      const stake = stakeOf(input.player_id);
      this.stakes = this.stakes.filter((one) => one !== stake);
      this.#reversals.set(id, () => this.stakes.push(stake));
    }
    if (name === 'side-pot/hand')
      add('hands', {
        ...(input.ties
          ? this.#leaders(pot)[0]
          : { pot, lead: id, turn: this.#hands_shown++, rank: RANKS.indexOf(input.rank) }),
        stake: stakeOf(input.player_id),
      });
    if (name === 'side-pot/take-rollover') add('rollovers', { pot, amount: rollover });
    if (name === 'side-pot/award') {
      const before = this.awards.get(pot);
      this.awards.set(pot, this.#leaders(pot)[0].lead);
      this.#reversals.set(id, () => this.awards.set(pot, before));
    }
  }

  /** `entrants` are those who are still entered after the undo. The others have had their stakes back. */
  undo({ action_id, player_id, payment_id }, entrants) {
    this.#reversals.get(action_id)?.();
    const isMeant = (stake) => (payment_id ? stake.payment_id === payment_id : !player_id || stake.who === player_id);
    this.stakes = this.stakes.filter(
      (stake) => entrants.includes(stake.who) && !(stake.id === action_id && isMeant(stake)),
    );
  }

  #leaders(pot) {
    const standing = this.hands.filter((hand) => hand.pot === pot && this.stakes.includes(hand.stake));
    // A hand that is only typed has no rank, so it takes the lead and gives it up to any later hand.
    let best = null;
    for (const hand of standing.toSorted((a, b) => a.turn - b.turn))
      if (!best || best.rank < 0 || hand.rank <= best.rank) best = hand;
    return standing.filter(({ lead }) => lead === best.lead);
  }

  #winners({ name, kind }, players, { places, is_over, mayComeBack }) {
    if (kind === 'high_hand') {
      const leaders = this.#leaders(name);
      const has_ended = is_over || leaders.some(({ lead }) => lead === this.awards.get(name));
      return has_ended ? leaders.map(({ stake }) => stake.who) : [];
    }
    const playing = players.filter((who) => places.get(who) === null);
    const is_open = players.length < 2 || playing.length > 1 || players.some(mayComeBack);
    if (is_open && !is_over) return [];
    const best = Math.min(...players.map((who) => places.get(who) ?? 0));
    return players.filter((who) => (places.get(who) ?? 0) === best);
  }

  /** Returns a function that gives what a player has won, with the field as it stands. */
  winningsWith(field) {
    const won = new Map();
    for (const pot of this.pots) {
      const players = this.stakes.filter((stake) => stake.pot === pot.name).map(({ who }) => who);
      let money = players.length * pot.price;
      for (const rollover of this.rollovers) if (rollover.pot === pot.name) money += rollover.amount;
      const winners = this.#winners(pot, players, field);
      winners.forEach((who, turn) => won.set(who, (won.get(who) ?? 0) + Math.ceil((money - turn) / winners.length)));
    }
    return (who) => won.get(who) ?? 0;
  }
}
