import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';
import { aFee } from '../../kit/config.ts';

test('when the last bust is undone, a bounty that was owed back stays a debt, and one paid at the close is an advance', async () => {
  await using club = await aClub();
  const { ann, bob, cy } = club.ids;
  const config = { buy_in: aFee(5000, { bounty: 1000 }), bounty: { mode: 'fixed' } };
  const night = await club.aNight({ config, entries: [[ann], [bob], [cy]] });
  await night.do('clock/start');
  const { action_id } = await night.do('bust', { players: [{ player_id: cy, hitman_ids: [ann] }] });
  await night.do('settle', { players: [{ player_id: ann }] });
  await night.do('hitmen', { action_id, player_id: cy, hitman_ids: [bob] });
  expect(await club.balanceOf(ann)).toBe(-1000);

  const last = await night.do('bust', { players: [{ player_id: ann, hitman_ids: [bob] }] });
  await night.do('settle', { players: [{ player_id: bob }], purpose: 'bounty' });
  await night.do('undo', { action_id: last.action_id });
  expect([await club.balanceOf(ann), await club.balanceOf(bob)]).toEqual([-1000, 0]);
  const advances = Object.fromEntries((await night.view()).players.map(({ name, advance }) => [name, advance]));
  expect(advances).toEqual({ Ann: 0, Bob: 2000, Cy: 0 });
});
