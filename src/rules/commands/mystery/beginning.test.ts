import { describe, expect, test } from 'bun:test';
import { aMysteryBounty, openFor, sealedIn } from '../../../../tests/kit/mystery.ts';
import { payoutsOf, tablesOf } from '../../../../tests/kit/config.ts';
import { MINUTE } from '../../../../tests/kit/fake-time.ts';
import { sum } from '../../core/sums.ts';
import { USUAL_START } from '../../mystery/usual-start.ts';

const PROPOSAL = [750, 450, 300, 300, ...Array(8).fill(150)];

describe('the beginning', () => {
  test('knockouts earn nothing until the bounties begin, and then there is an envelope for each player left', () => {
    const night = aMysteryBounty().playedDownTo(14);
    night.bust('p14', 'p1');
    expect(night.view.envelopes).toEqual([]);
    expect(night.refusal('open-envelope', { player_id: 'p1' }).code).toBe('bounties_not_begun');
    night.bust('p13', 'p1');
    expect(night.last_feed_text).toEndWith(
      'Mystery bounties begin, with 12 envelopes of up to $750. Entry has closed, since the mystery bounties have begun.',
    );
    expect(night.view.envelopes).toEqual(PROPOSAL.map((amount) => ({ amount, opened: false })));
    expect(night.refusal('open-envelope', { player_id: 'p1' }).code).toBe('no_draw');
    expect(night.player('p1')).toMatchObject({ knockouts: 2, bounty: 0, bounty_won: 0 });
  });

  test('entry closes as they begin, and opens again if that bust is undone', () => {
    const night = aMysteryBounty().playedDownTo(13);
    const bust = night.bust('p13');
    expect(night.refusal('buy-in', { player_id: 'p16' })).toMatchObject({
      code: 'registration_closed',
      detail: 'Entry closed when the mystery bounties began. Only an admin can override that.',
    });
    night.undo(bust);
    expect(night.view.envelopes).toEqual([]);
    night.buyIn();
    expect(sum(sealedIn(night.playedDownTo(12)))).toBe(3200);
  });

  test('a field that starts small enough has its envelopes at once, and can grow until someone goes out', () => {
    const night = aMysteryBounty({ players: 10 });
    expect(night.view.envelopes).toEqual([]);
    expect(sealedIn(night.started())).toHaveLength(10);
    night.buyIn();
    expect([sealedIn(night).length, sum(sealedIn(night))]).toEqual([11, 2200]);
    night.bust('p11', 'p1');
    expect(night.view.windows.buy_in).toBe('closed');
    expect(night.last_feed_text).toContain('Entry has closed');
    expect(openFor(night, 'p1')).toBeGreaterThan(0);
  });

  test('with no start given they begin at the money, and the whole hand that bursts the bubble earns nothing', () => {
    const night = aMysteryBounty({ bounty: {}, payouts: payoutsOf([4000, 3000, 2000, 1000]) }).playedDownTo(5);
    night.do('hand-for-hand/start');
    night.bust('p5', 'p1');
    expect(sealedIn(night)).toHaveLength(4);
    night.do('bust', {
      players: [{ player_id: 'p4', hitman_ids: ['p1'] }],
      same_hand_as: night.player('p5').bust_action_id,
    });
    expect([sealedIn(night).length, sum(sealedIn(night)), night.view.mystery.draws]).toEqual([3, 3000, []]);
  });

  test.each([
    [8, 7],
    [40, 9],
  ])('waiting for entry, %d players keep all their late registration, and have %d envelopes', (players, count) => {
    const late_registration = { minutes: 10 };
    const night = aMysteryBounty({
      players,
      bounty: USUAL_START,
      late_registration,
      tables: tablesOf(9, 9, 9, 9, 9),
    }).started();
    night.bust('p3', 'p1');
    const early = night.bust('p4', 'p1');
    night.buyIn();
    expect(night.view.mystery).toMatchObject({ has_begun: false, waits_for_entry: true, draws: [] });
    night.wait(10 * MINUTE);
    if (players > count + 1) night.playedDownTo(count);
    expect(night.last_feed_text).toContain(`Mystery bounties begin, with ${count} envelopes`);
    expect(night.last_feed_text).not.toContain('Entry has closed');
    night.undo(early);
    night.bust('p2', 'p1');
    expect([sealedIn(night).length, night.view.mystery.draws]).toEqual([count, []]);
  });

  test('only a rework can move the start so that a past knockout gains or loses its draw', () => {
    const night = aMysteryBounty().playedDownTo(12);
    night.bust('p12', 'p1');
    const startAt = (from_players_left) => ({ bounty: { mode: 'mystery', from_players_left } });
    for (const start of [2, 13]) expect(night.refusal('configure', startAt(start)).code).toBe('knockouts_made');
    night.do('rework', startAt(2));
    expect(night.view.mystery.draws).toEqual([]);
  });

  test('a mix of settings that makes no sense is refused', () => {
    const night = aMysteryBounty();
    const mixes = [
      { restricted: true },
      { uses_chips: true },
      { from_final_day: true },
      { mode: 'fixed', uses_paper: true },
    ];
    for (const mix of mixes)
      expect(night.refusal('configure', { bounty: { mode: 'mystery', ...mix } }).detail).toStartWith('bounty.');
  });

  test('the start can change until an envelope is opened, and the kind of bounty then takes a rework', () => {
    const night = aMysteryBounty().playedDownTo(13);
    night.do('configure', { bounty: { mode: 'mystery', from_players_left: 13 } });
    expect(sealedIn(night)).toHaveLength(13);
    night.bust('p13', 'p1');
    expect(night.refusal('configure', { bounty: { mode: 'fixed' } }).code).toBe('knockouts_made');
    const rework = night.do('rework', { bounty: { mode: 'fixed' } });
    expect([night.player('p1').bounty_won, night.view.envelopes]).toEqual([200, []]);
    night.undo(rework);
    openFor(night, 'p1');
    expect(night.refusal('rework', { bounty: { mode: 'fixed' } }).code).toBe('envelope_opened');
  });
});

describe('the amounts', () => {
  const EDITED = [1000, 1000, ...Array(10).fill(100)];

  test('the TD can edit them, with the same count and total, and undo that', () => {
    const night = aMysteryBounty().playedDownTo(12);
    expect(night.refusal('edit-envelopes', { amounts: [3000] }).detail).toContain('12 envelopes are sealed, but 1');
    expect(night.refusal('edit-envelopes', { amounts: EDITED.with(0, 900) }).detail).toContain('$2900');
    const edit = night.do('edit-envelopes', { amounts: EDITED.toReversed() });
    expect(sealedIn(night)).toEqual(EDITED);
    const undo = night.undo(edit);
    expect(sealedIn(night)).toEqual(PROPOSAL);
    night.undo(undo);
    expect(sealedIn(night)).toEqual(EDITED);
  });

  test('none can be empty, and none can change once play has ended', () => {
    const night = aMysteryBounty({ players: 2 }).started();
    expect(() => night.do('edit-envelopes', { amounts: [400, 0] })).toThrow('Too small');
    const edit = night.do('edit-envelopes', { amounts: [399, 1] });
    night.bust('p2', 'p1');
    expect(night.refusal('edit-envelopes', { amounts: [200, 200] }).code).toBe('tournament_completed');
    expect(night.refusalToUndo(edit).code).toBe('tournament_completed');
  });

  test('an edit outlasts the undo of the bust that began them, and the undo of a correction to the pool', () => {
    const night = aMysteryBounty().playedDownTo(13);
    const bust = night.bust('p13');
    night.do('edit-envelopes', { amounts: EDITED });
    night.undo(bust);
    night.bust('p12');
    const correction = night.editFirstPayment('p15', { bounty: 0 });
    expect(sealedIn(night)).toEqual(EDITED.with(1, 800));
    expect(night.last_feed_text).toContain('The 12 sealed envelopes now hold $2800.');
    night.undo(correction);
    expect(sealedIn(night)).toEqual(EDITED);
  });

  test('once all are open, a larger pool goes to the winner, and the house makes up a smaller one', () => {
    const night = aMysteryBounty({ players: 2 }).started();
    night.bust('p2', 'p1');
    expect(openFor(night, 'p1') + openFor(night, 'p1')).toBe(400);
    night.editFirstPayment('p2', { bounty: 300 });
    expect(night.player('p1').bounty_won).toBe(500);
    night.editFirstPayment('p2', { bounty: 50 });
    expect(night.player('p1').bounty_won).toBe(400);
    expect(night.view.money).toMatchObject({ collected: 1000, overlay: 150, bounty_pool: 400, prize_pool: 750 });
  });
});
