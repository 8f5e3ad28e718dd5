// Replay one night with: SEED=7 npm test -- system ./tests/simulation/table-reports
// Search further with SEEDS=1000, and a longer --timeout.
import { expect, test } from 'bun:test';
import { pick, shuffled } from '../../../src/rules/core/random.ts';
import { dealingTables } from '../../../src/rules/hand-for-hand/hands.ts';
import { SECOND } from '../../kit/fake-time.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { cardsOf, linkOf, phoneOf, report } from '../../kit/table-reports.ts';
import { aNight, FORMATS, outcomeOf, playEverySeed } from './nights.ts';

const PAID = 4;

/** Plays one night twice. In `entered` the TD enters each bust at once, and in `reported` answers cards in any order. */
class TwoNights {
  constructor(config, seed) {
    this.random = seededRandom(seed);
    this.both = [aNight(config, seed), aNight(config, seed)];
    [this.entered, this.reported] = this.both;
  }

  acceptAny() {
    const { report_id, obstacle } = pick(cardsOf(this.reported), this.random);
    if (obstacle?.kind === 'needs_earlier')
      return expect(this.reported.refusal('report/accept', { report_id }).code).toBe(obstacle.code);
    // A table that a bust has left with no game has no hand to finish.
    const action = this.reported.do(obstacle?.code === 'no_game' ? 'report/dismiss' : 'report/accept', { report_id });
    if (this.random(6) > 0) return;
    const undo = this.reported.undo(action);
    if (this.random(2)) this.reported.undo(undo);
  }

  acceptAll() {
    while (cardsOf(this.reported).length > 0) this.acceptAny();
    expect(outcomeOf(this.reported)).toEqual(outcomeOf(this.entered));
  }

  bustAt({ id: table_id, occupants }) {
    const { random, entered, reported } = this;
    const [hitman_id, ...others] = shuffled([...occupants.values()], random);
    const hitman_ids = others.length > 2 && random(4) === 0 ? [hitman_id, others.pop()] : [hitman_id];
    const may_rebuy = entered.view.windows.rebuy === 'open';
    const players = others.slice(0, pick([1, 1, 1, 2], random)).map((player_id) => {
      return { player_id, hitman_ids, stack: 1 + random(3), rebuy: may_rebuy && random(3) === 0 };
    });
    entered.do('bust', { players });
    const has_card = cardsOf(reported).some((card) => card.players.some((one) => others.includes(one.player_id)));
    if (!has_card && entered.view.players_left > PAID && random(4) === 0) return reported.do('bust', { players });
    report(reported, linkOf(table_id), { kind: 'bust', players });
    const [{ player_id }] = players;
    if (random(4) === 0) report(reported, phoneOf(player_id), { kind: 'bust', players: [{ player_id }] });
  }

  /** The tables wait for the next hand, so every card of this one is answered before play goes on. */
  finishHand() {
    const { entered, reported } = this;
    for (const { id } of dealingTables(entered.state.seating))
      if (entered.view.hand) entered.do('hand-for-hand/table', { table_id: id });
    for (const { id } of dealingTables(reported.state.seating)) report(reported, linkOf(id), { kind: 'hand' });
    this.acceptAll();
  }

  step() {
    const { random, entered, both } = this;
    const { hand, players_left, windows, players } = entered.view;
    const tables = dealingTables(entered.state.seating);
    const ticket = random(12);
    for (const night of both) night.wait(70 * SECOND);
    if (hand && ticket < 4) this.finishHand();
    else if (ticket < 5 && players_left > PAID + 1)
      for (const night of both) night.do(hand ? 'hand-for-hand/stop' : 'hand-for-hand/start');
    else if (ticket < 7 && windows.add_on === 'open') {
      const { player_id } = pick(
        players.filter(({ status }) => status === 'active'),
        random,
      );
      for (const night of both) night.do('add-on', { player_id });
    } else this.bustAt(pick(tables, random));
    while (cardsOf(this.reported).length > 0 && random(3) === 0) this.acceptAny();
  }

  play() {
    const { entered } = this;
    while (entered.view.status === 'running' && dealingTables(entered.state.seating).length > 0) this.step();
    this.acceptAll();
  }
}

test.each(FORMATS)(
  '%s: any order of accepting gives the result of entering each bust as it was reported',
  (_name, config) => playEverySeed(13, (seed) => new TwoNights(config, seed)),
);
