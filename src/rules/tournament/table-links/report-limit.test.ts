import { expect, test } from 'bun:test';
import { MAX_REPORTS_A_LINK } from '../../core/limits.ts';
import { linkOf, report } from '../../../../tests/kit/table-reports.ts';
import { aTournament } from '../../../../tests/kit/tournament-driver.ts';
import { requireRoomForReport } from './report-limit.ts';

test('a link that has sent all the reports that one can sends no more, and its replacement starts afresh', () => {
  const night = aTournament({ players: 3 }).started();
  const link = linkOf(night.table('Table 1'));
  for (let sent = 1; sent < MAX_REPORTS_A_LINK; sent++) report(night, link, { kind: 'button', seat: 1 });
  expect(requireRoomForReport(night.state, link)).toBeNull();
  report(night, link, { kind: 'button', seat: 1 });
  expect(requireRoomForReport(night.state, link).code).toBe('report_limit');
  expect(requireRoomForReport(night.state, { ...link, link_id: 'new' })).toBeNull();
});
