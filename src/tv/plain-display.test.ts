import { expect, test } from 'bun:test';
import { tablesOf } from '../../tests/kit/config.ts';
import { SECOND } from '../../tests/kit/fake-time.ts';
import { aTournament } from '../../tests/kit/tournament-driver.ts';
import { publicView } from '../rules/views/tournament/public-view.ts';
import { displayOf } from './plain-display.ts';

test('the plain clock shows all called clocks together, and otherwise the announcements in turn', () => {
  const night = aTournament({ players: 4, tables: tablesOf(2, 2) }).started();
  const messageAfter = (seconds) => {
    const view = publicView(night.state, night.wait(seconds * SECOND).time.now(), night.lookups, { locale: 'en' });
    return displayOf(view, view.clock, false).message;
  };
  for (const text of ['Pizza', 'Taxi']) night.do('announce', { text });
  for (const { id } of night.view.tables) night.wait(5 * SECOND).do('call-clock', { table_id: id });
  expect(messageAfter(0)).toBe('Clock called · Table 1: 25 s · Table 2: 30 s');
  expect([messageAfter(40), messageAfter(6)].sort()).toEqual(['Pizza', 'Taxi']);
});
