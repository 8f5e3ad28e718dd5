import { expect } from 'bun:test';

/** Checks that no order of corrections has bought a second draw, or made or lost an envelope. */
export function checkEnvelopes({ mystery, envelopes, players_left, status }, { opened, earning_knockouts }) {
  if (!mystery) return;
  const shown = envelopes.filter((envelope) => envelope.opened).map(({ amount }) => amount);
  expect(shown, 'an opened envelope is a fact').toEqual([...opened.values()].sort((a, b) => b - a));
  if (!mystery.has_begun) return expect(mystery.draws).toEqual([]);
  const at_start = players_left + earning_knockouts;
  expect(envelopes, 'one envelope for each player at the start').toHaveLength(Math.max(at_start, opened.size));
  if (status === 'completed') return expect(mystery.draws.length).toBeLessThanOrEqual(envelopes.length - opened.size);
  // The rules keep an undone bust's envelope for that player. Every other one uses up a knockout's draw.
  const kept = mystery.held.filter(({ owner_id }) => owner_id !== null).length;
  const most = Math.max(0, earning_knockouts - (opened.size - kept));
  expect(mystery.draws.length, 'a knockout has one draw').toBeLessThanOrEqual(most);
}
