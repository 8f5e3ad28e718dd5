import { describe, expect, test } from 'bun:test';
import { aMysteryBounty, openFor, sealedIn } from '../../../../tests/kit/mystery.ts';
import { sum } from '../../core/sums.ts';
import { REVEAL_MS } from '../../mystery/reveal-times.ts';
import { publicView } from '../../views/tournament/public-view.ts';

function wonBy(night, ...ids) {
  return ids.map((id) => night.player(id).bounty_won);
}

describe('a draw', () => {
  test('each knockout earns one, which may wait', () => {
    const night = aMysteryBounty().playedDownTo(12);
    night.bustTogether({ player_id: 'p12', hitman_ids: ['p1'] }, { player_id: 'p11', hitman_ids: ['p1'] });
    expect(night.last_feed_text).toContain('Player 1 has earned an envelope.');
    night.bust('p1', 'p2');
    const amount = openFor(night, 'p2');
    expect(night.last_feed_text).toBe(`Player 2 drew $${amount}.`);
    expect([openFor(night, 'p1') + openFor(night, 'p1'), amount]).toEqual(wonBy(night, 'p1', 'p2'));
    expect(night.refusal('open-envelope', { player_id: 'p1' }).code).toBe('no_draw');
    expect(sum(sealedIn(night)) + sum(night.column('bounty_won'))).toBe(3000);
  });

  test('it is made at the moment of opening, and any sealed envelope can come', () => {
    const drawn = new Set();
    for (let seed = 1; seed <= 60; seed++) {
      const night = aMysteryBounty({ players: 4, seed }).started();
      night.do('edit-envelopes', { amounts: [350, 250, 150, 50] });
      night.bust('p4', 'p1');
      drawn.add(openFor(night, 'p1'));
    }
    expect(drawn).toEqual(new Set([350, 250, 150, 50]));
  });

  test('several hitmen share one envelope, and a second device that opens the same one is told what it held', () => {
    const night = aMysteryBounty().playedDownTo(12);
    night.do('edit-envelopes', { amounts: Array(12).fill(250) });
    night.bust('p12', 'p1', 'p2');
    night.bust('p11', 'p2');
    night.do('open-envelope', { player_id: 'p2', owner_id: 'p12' });
    expect(wonBy(night, 'p1', 'p2')).toEqual([150, 100]);
    expect(night.refusal('open-envelope', { player_id: 'p1' }).code).toBe('no_draw');
    expect(night.refusal('open-envelope', { player_id: 'p2', owner_id: 'p12' }).detail).toContain('It held $250');
  });

  test('the TVs show reveals one after another, and are told of none that is over', () => {
    const night = aMysteryBounty().playedDownTo(12);
    const reveals = () => publicView(night.state, night.time.now(), night.lookups, {}).mystery.reveals;
    for (const id of ['p12', 'p11']) night.bust(id, 'p1');
    const amounts = [openFor(night, 'p1'), openFor(night, 'p1')];
    const { at_ms } = night.time.now();
    expect(reveals()).toMatchObject([
      { names: ['Player 1'], amount: amounts[0], at_ms },
      { amount: amounts[1], at_ms: at_ms + REVEAL_MS },
    ]);
    night.wait(2 * REVEAL_MS);
    expect(reveals()).toEqual([]);
  });
});

describe('an opened envelope', () => {
  test('it follows its knockout to a corrected hitman', () => {
    const night = aMysteryBounty().playedDownTo(12);
    const { action_id } = night.bust('p12', 'p1');
    const amount = openFor(night, 'p1');
    night.settle('p1');
    night.do('hitmen', { action_id, player_id: 'p12', hitman_ids: ['p2'] });
    expect([night.player('p1').due, night.player('p2').due, night.view.mystery.draws]).toEqual([-amount, amount, []]);
  });

  test("it can't be undone, and waits for that player's next bust, even past the undo of the beginning", () => {
    const night = aMysteryBounty().playedDownTo(13);
    const [first, bust] = [night.bust('p13'), night.bust('p12', 'p1')];
    const amount = openFor(night, 'p1');
    expect(night.refusalToUndo(night.journal.at(-1)).code).toBe('cannot_undo');
    const { envelopes } = night.view;
    expect(night.preview('undo', { action_id: bust.action_id }).held_envelopes).toEqual([
      { name: 'Player 12', amount },
    ]);
    night.undo(bust);
    expect(night.last_feed_text).toContain(
      `The $${amount} that was drawn waits for whoever next knocks Player 12 out.`,
    );
    expect([wonBy(night, 'p1'), night.view.mystery.held]).toEqual([[0], [{ owner_id: 'p12', amount }]]);
    night.undo(first);
    night.bust('p11');
    night.bust('p12', 'p2');
    expect([wonBy(night, 'p1', 'p2'), night.view.envelopes]).toEqual([[0, amount], envelopes]);
    expect(night.refusal('open-envelope', { player_id: 'p2' }).code).toBe('no_draw');
  });

  test('its owner is not let back in, even by an admin', () => {
    const night = aMysteryBounty({ re_entry: { price: 500, chips: 1000, bounty: 200 } }).playedDownTo(12);
    night.bust('p12', 'p1');
    openFor(night, 'p1');
    expect(night.refusal('re-entry', { player_id: 'p12', override: true }).code).toBe('envelope_opened');
  });

  test('a paper one is the amount that the TD taps, and a wrong tap can be undone', () => {
    const night = aMysteryBounty({ bounty: { from_players_left: 12, uses_paper: true } }).playedDownTo(12);
    night.bust('p12', 'p1');
    expect(night.refusal('open-envelope', { player_id: 'p1' }).code).toBe('paper_envelopes');
    expect(night.refusal('record-envelope', { player_id: 'p1', amount: 700 }).code).toBe('no_such_envelope');
    const undo = night.undo(night.do('record-envelope', { player_id: 'p1', amount: 750 }));
    night.do('record-envelope', { player_id: 'p1', amount: 450 });
    expect([wonBy(night, 'p1'), sealedIn(night).slice(0, 2)]).toEqual([[450], [750, 300]]);
    expect(night.refusalToUndo(undo).code).toBe('changed_since');
  });
});

describe('the end', () => {
  test('the winner draws their own and any that nobody won, and can be paid before that', () => {
    const night = aMysteryBounty({ players: 4 }).started();
    night.do('forfeit', { player_id: 'p4' });
    night.bust('p3');
    expect(night.last_feed_text).toEndWith('Name who knocked Player 3 out, or the winner gets that envelope.');
    expect(night.cash_up.missing_hitmen).toMatchObject([{ player_id: 'p3', is_sealed: true }]);
    night.bust('p2', 'p1');
    expect(wonBy(night, 'p1')).toEqual([800]);
    expect(sum([1, 2, 3, 4].map(() => openFor(night, 'p1')))).toBe(800);
    expect([wonBy(night, 'p1'), sealedIn(night), night.cash_up.still_to_win]).toEqual([[800], [], 0]);
  });

  test("a draw that is waiting at the close is made afterwards, and the winner's part waits for it", () => {
    const night = aMysteryBounty({ players: 3 }).started();
    night.bust('p3', 'p2');
    night.bust('p2', 'p1');
    expect(night.last_feed_text).toEndWith(
      'Player 2 has still to draw, and the rest of the bounties can be paid only after that.',
    );
    expect(night.view.mystery.awaited_ids).toEqual(['p2']);
    expect([night.view.status, wonBy(night, 'p1', 'p2'), night.cash_up.still_to_win]).toEqual([
      'completed',
      [0, 0],
      600,
    ]);
    const amount = openFor(night, 'p2');
    expect(wonBy(night, 'p1', 'p2')).toEqual([600 - amount, amount]);
    night.settle('p1', 'p2');
    expect(night.cash_up).toMatchObject({ owed_to_players: 0, still_to_win: 0 });
  });

  test('a deal that ends play divides the unopened total equally, once any waiting draw has been made', () => {
    const night = aMysteryBounty({ players: 3 }).started();
    night.bust('p3', 'p1');
    const deal = night.deal('even', [], { ending: 'tie', rounding_unit: 1 });
    expect(night.last_feed_text).toContain('Player 1 has still to draw');
    const amount = openFor(night, 'p1');
    expect(wonBy(night, 'p1', 'p2')).toEqual([amount + (600 - amount) / 2, (600 - amount) / 2]);
    expect(night.refusal('open-envelope', { player_id: 'p2' }).code).toBe('no_draw');
    night.undo(deal);
    expect(wonBy(night, 'p1', 'p2')).toEqual([amount, 0]);
  });

  test('if the sealed envelopes are all alike, nothing waits for a draw', () => {
    const night = aMysteryBounty({ players: 3 }).started();
    night.do('edit-envelopes', { amounts: [200, 200, 200] });
    night.bust('p3', 'p2');
    night.bust('p2', 'p1');
    expect([wonBy(night, 'p1', 'p2'), night.view.mystery.awaited_ids]).toEqual([[400, 200], []]);
    expect([openFor(night, 'p2'), wonBy(night, 'p1', 'p2')]).toEqual([200, [400, 200]]);
  });

  test("a deal divides in its own unit, as an even chop does, and leaves no envelope on the TVs' list", () => {
    const night = aMysteryBounty({ players: 3 }).started();
    night.deal('even', [{ stack: 500 }, { stack: 2000 }, { stack: 500 }], { ending: 'tie', rounding_unit: 70 });
    expect(wonBy(night, 'p1', 'p2', 'p3')).toEqual([210, 250, 140]);
    expect(publicView(night.state, night.time.now(), night.lookups, {}).mystery.left).toEqual([]);
  });

  test('the table can agree other parts, and a deal before the beginning divides the whole pool', () => {
    const night = aMysteryBounty({ players: 3, bounty: { from_players_left: 2 } }).started();
    const parts = (...amounts) => amounts.map((envelopes) => ({ envelopes }));
    const proposal = (ending, ...amounts) => ({ kind: 'even', ending, players: night.dealEntries(parts(...amounts)) });
    expect(night.refusal('deal/propose', proposal('tie', 300, 200, 50)).detail).toContain('add up to $550');
    expect(night.refusal('deal/propose', proposal('play_on', 300, 200, 100)).detail).toContain('ends play');
    night.deal('even', parts(300, 200, 100), { ending: 'tie' });
    expect(night.column('bounty_won')).toEqual([300, 200, 100]);
  });
});
