import { expect, test } from 'bun:test';
import { aClub } from '../../kit/club.ts';
import { aFee } from '../../kit/config.ts';

const CONFIG = { rebuy: aFee(5000), late_registration: { through_round: 6 } };

/** A cashier has sold Bob's buy-in, and these others have entered before him. */
async function aNightWithACashier(club, ...others) {
  const cashier = await club.box.signInNewOperator('Cas', 'cashier');
  const night = await club.aNight({ config: CONFIG, entries: others.map((id) => [id]) });
  const { action_id } = await cashier.post(`${night.path}/buy-in`, { player_id: club.ids.bob });
  const attempt = async (command, body) => {
    const { seq } = await night.view();
    const reply = await cashier.send('POST', `${night.path}/${command}`, body);
    expect([reply.status, (await night.view()).seq]).toEqual([403, seq]);
    return reply.body.detail;
  };
  return { night, attempt, action_id };
}

test("a cashier's undo can't end a tournament, nor their rebuy reopen it", async () => {
  await using club = await aClub();
  const { ann, cy } = club.ids;
  const { night, attempt, action_id } = await aNightWithACashier(club, ann, cy);
  await night.finish(ann);
  for (const command of ['undo/preview', 'undo'])
    expect(await attempt(command, { action_id })).toStartWith('That would end the tournament');
  expect(await night.view()).toMatchObject({ status: 'running', players_left: 2, clock: { state: 'running' } });

  await night.do('undo', { action_id });
  expect(await attempt('rebuy', { player_id: ann })).toStartWith('That would reopen the tournament');
  expect((await night.view()).status).toBe('completed');
});

test("a cashier can't cancel a running tournament by refunding its last entry", async () => {
  await using club = await aClub();
  const { night, attempt, action_id } = await aNightWithACashier(club);
  const other = await night.do('buy-in', { player_id: club.ids.ann });
  await night.do('clock/start');
  await night.do('undo', { action_id: other.action_id });
  expect(await attempt('undo', { action_id })).toStartWith('That would end the tournament');
});
