// Replay one night with: SEED=7 npm test -- system ./tests/simulation/table-reports
import { expect, test } from 'bun:test';
import { pick, shuffled } from '../../../src/rules/core/random.ts';
import { Refusal } from '../../../src/rules/core/refusal.ts';
import { dealingTables } from '../../../src/rules/hand-for-hand/hands.ts';
import { SECOND } from '../../kit/fake-time.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { aBust, cardsOf, linkOf, phoneOf } from '../../kit/table-reports.ts';
import { aNight, FORMATS, outcomeOf, playEverySeed } from './nights.ts';

const MAX_STEPS = 90;

const provenCardsOf = (night) =>
  cardsOf(night).filter(({ report_id }) => night.state.table_reports.waiting.get(report_id).source.kind !== 'phone');

/** Ids differ between the two nights, and the feed has all else that a reply says. */
const replyOf = (night, outcome) => (outcome instanceof Refusal ? outcome.code : night.last_feed_text);

function stateOf(night) {
  const cards = provenCardsOf(night).map(({ text, at_ms, wants_stacks, obstacle }) => [
    text,
    at_ms,
    wants_stacks,
    obstacle,
  ]);
  return { ...outcomeOf(night), balance: night.view.balance, cards };
}

/** Plays one night twice, with slips and late answers. In `noisy`, phones also say anything, and nobody answers them. */
class QuietAndNoisy {
  constructor(config, seed) {
    this.random = seededRandom(seed);
    this.both = [aNight(config, seed), aNight(config, seed)];
    [this.quiet, this.noisy] = this.both;
    this.reported = this.noisy;
  }

  /** Sends a command to both nights, and returns their outcomes. The input may be a function of the night and its index. */
  send(name, input) {
    const outcomes = this.both.map((night, index) =>
      night.attempt(name, typeof input === 'function' ? input(night, index) : input),
    );
    const [quiet, noisy] = this.both.map((night, index) => [replyOf(night, outcomes[index]), stateOf(night)]);
    expect(noisy).toEqual(quiet);
    return outcomes;
  }

  answer() {
    const { random, quiet } = this;
    const cards = provenCardsOf(quiet);
    const at = random(cards.length);
    const name = random(5) === 0 ? 'report/dismiss' : 'report/accept';
    const actions = this.send(name, (night) => ({ report_id: provenCardsOf(night)[at].report_id }));
    // A card warns of whatever would refuse it, and of nothing else.
    if (name === 'report/accept')
      expect(actions[0].message?.code ?? null).toEqual(cards[at].obstacle && expect.any(String));
    if (actions[0] instanceof Refusal || random(5) > 0) return;
    this.send('undo', (_night, index) => ({ action_id: actions[index].action_id }));
  }

  step() {
    const { random, quiet, noisy } = this;
    const { id: table_id, occupants } = pick(dealingTables(quiet.state.seating), random);
    const [player_id, hitman_id] = shuffled([...occupants.values()], random);
    const bust = aBust(player_id, hitman_id, { rebuy: quiet.view.windows.rebuy === 'open' && random(3) === 0 });
    const fromTable = (report) => this.send('report/make', { source: linkOf(table_id), report });

    const [anyone, other] = shuffled([...noisy.state.seating.seats.keys()], random);
    const followed = pick([anyone, player_id], random);
    noisy.attempt('report/make', { source: phoneOf(followed), report: aBust(followed, other, { rebuy: !random(2) }) });
    const waited_ms = pick([5, 40, 100], random) * SECOND;
    for (const night of this.both) night.wait(waited_ms);

    const finishHand = () => {
      for (const { id } of dealingTables(quiet.state.seating)) this.send('hand-for-hand/table', { table_id: id });
    };
    const plays = [
      () => fromTable(bust),
      () => fromTable(bust),
      () => fromTable({ kind: 'rebuy', player_id }),
      () => this.send('bust', { players: bust.players }),
      () => this.send(pick(['rebuy', 'add-on', 'add-on', 'forfeit'], random), { player_id }),
      () =>
        quiet.view.hand && random(4) > 0
          ? finishHand()
          : this.send(`hand-for-hand/${quiet.view.hand ? 'stop' : 'start'}`),
    ];
    pick(plays, random)();
    while (provenCardsOf(quiet).length > 0 && random(3) === 0) this.answer();
  }

  play() {
    const { quiet } = this;
    const isOn = () => quiet.view.status === 'running' && dealingTables(quiet.state.seating).length > 0;
    for (let steps = 0; steps < MAX_STEPS && isOn(); steps++) this.step();
  }
}

test.each(FORMATS)('%s: unanswered reports from unproven phones change no reply and no result', (_name, config) =>
  playEverySeed(3, (seed) => new QuietAndNoisy(config, seed)),
);
