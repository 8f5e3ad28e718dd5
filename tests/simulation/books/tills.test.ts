import { expect, test } from 'bun:test';
import { pick } from '../../../src/rules/core/random.ts';
import { accepted, Refusal } from '../../../src/rules/core/refusal.ts';
import { cashUp } from '../../../src/rules/views/money/cash-up.ts';
import { verifyStore } from '../../../src/store/verify-store.ts';
import { NewTournament } from '../../../src/venue/tournaments/create-tournament.ts';
import { SETTINGS } from '../../kit/box.ts';
import { aFee } from '../../kit/config.ts';
import { MINUTE } from '../../kit/fake-time.ts';
import { scratchFolder } from '../../kit/felt-process.ts';
import { seededRandom } from '../../kit/seeded-random.ts';
import { PIN_HASH, SeededBox } from '../seeded-box.ts';
import { checkDesk, checkOverAndShort, checkTills, randomTillAction } from './random-tills.ts';

const STEPS = 500;

test('tills add up through random shifts, with sales, refunds and late taps in two currencies', () => {
  using folder = scratchFolder();
  using box = new SeededBox(folder.path, 1);
  const { venue } = box;
  const random = seededRandom(1);
  const roles = ['admin', 'floor', 'cashier', 'cashier'];
  const staff = roles.map((role, index) => venue.access.staff.enrol({ name: `Operator ${index}`, role }, PIN_HASH).id);
  const night_ids = ['GBP', 'EUR'].map((currency) => {
    accepted(venue.settings.change(box.origin(), { ...SETTINGS, currency }));
    const input = NewTournament.parse({ name: currency, template_id: 'standard', config: { buy_in: aFee(1000) } });
    return accepted(venue.createTournament(box.origin(), input));
  });
  const [done, sales] = [new Set(), []];

  function sellOrUndo(origin) {
    const late = { at_ms: box.time.now().at_ms - random(9 * MINUTE), seq: 1, sender: 'an offline phone' };
    const sender = { ...origin, late: random(3) === 0 ? late : undefined };
    const earlier = sales.length > 0 && random(2) ? pick(sales, random) : null;
    const id = earlier?.id ?? pick(night_ids, random);
    const player_id = earlier ? null : venue.players.add(box.origin(), { name: `Player ${sales.length}` }).id;
    const action = earlier
      ? box.runCommand(id, 'undo', { action_id: earlier.action_id }, sender)
      : box.runCommand(id, 'buy-in', { player_id, method: pick(['cash', 'cash', 'card', 'later'], random) }, sender);
    if (!(action instanceof Refusal)) sales.push({ id, action_id: action.action_id });
  }

  for (let step = 1; step <= STEPS; step++) {
    const origin = box.origin(pick(staff, random));
    box.time.stall(random(MINUTE));
    if (random(4) === 0) sellOrUndo(origin);
    else {
      const [name, send] = randomTillAction(box, random);
      if (!(send(venue, origin) instanceof Refusal)) done.add(name);
    }
    if (step % 10 > 0) continue;
    checkTills(box);
    for (const currency of ['GBP', 'EUR']) checkOverAndShort(box, currency, 0);
    for (const night of night_ids.map((id) => box.find(id))) checkDesk(cashUp(night, venue.lookupsFor(night)));
  }
  expect([...done]).toHaveLength(13);
  expect([verifyStore(box.store).faults, box.faults]).toEqual([[], []]);
});
