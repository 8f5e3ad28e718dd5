import { expect, test } from 'bun:test';
import { joinWishes, latestOf, setbacksIn } from './latest-reports.ts';

const aReport = (kind, status, at_ms, more = {}) => ({
  id: `${kind} at ${at_ms}`,
  kind,
  status,
  at_ms,
  players: kind === 'bust' || kind === 'rebuy' ? [{ name: 'Ada' }] : [],
  ...more,
});

test('a bust and its wish to rebuy are one line until they fare differently', () => {
  const bust = aReport('bust', 'accepted', 1);
  expect(joinWishes([bust, aReport('rebuy', 'accepted', 1)])).toEqual([
    { ...bust, wants_rebuy: true, wish_id: 'rebuy at 1' },
  ]);
  expect(joinWishes([bust, aReport('rebuy', 'dismissed', 1)])).toHaveLength(2);
  expect(joinWishes([bust, aReport('rebuy', 'accepted', 2)])).toHaveLength(2);
});

test('a dismissed bust is a setback whatever else is accepted, until it is reported again', () => {
  const dismissed = aReport('bust', 'dismissed', 1);
  const others = [aReport('button', 'accepted', 2), aReport('counts', 'dismissed', 3)];
  expect(setbacksIn([...others, dismissed], 5 * 60_000)).toEqual([dismissed]);
  expect(setbacksIn([aReport('bust', 'waiting', 4, { players: [{ name: 'Ben' }] }), dismissed], 5)).toEqual([
    dismissed,
  ]);
  expect(setbacksIn([aReport('bust', 'waiting', 4), dismissed], 5)).toEqual([]);
  expect(setbacksIn([dismissed], 11 * 60_000)).toEqual([]);
});

test('a stale wish is a setback, and so is any report that did not get through', () => {
  const reports = [aReport('rebuy', 'stale', 1), aReport('floor', 'refused', 2), aReport('hand', 'given_up', 3)];
  expect(setbacksIn(reports, 5)).toEqual(reports);
});

test('an answer soon gives way to a report that waits, and a replaced report is no news', () => {
  const waiting = aReport('button', 'waiting', 2);
  const accepted = aReport('bust', 'accepted', 1, { answered_at_ms: 3 });
  expect(latestOf([accepted, waiting], 4)).toBe(accepted);
  expect(latestOf([accepted, waiting], 30_000)).toBe(waiting);
  expect(latestOf([accepted], 30_000)).toBeUndefined();
  expect(latestOf([aReport('button', 'replaced', 1, { answered_at_ms: 2 }), waiting], 4)).toBe(waiting);
});
