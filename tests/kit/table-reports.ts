// These functions send a driven tournament what its tables and players would report.
import { trustedCalls } from '../../src/rules/commands/table-reports/by-tables.ts';
import { eventOf } from '../../src/rules/tournament/events.ts';
import { namesFor } from '../../src/rules/tournament/lookups.ts';
import { ownReports } from '../../src/rules/views/table-reports/own-reports.ts';

export const linkOf = (table_id) => ({ kind: 'table', table_id, link_id: `link of ${table_id}` });
export const phoneOf = (player_id) => ({ kind: 'phone', player_id });

/** Only trust needs a real link. Once a table has one, it takes the place of the made-up one. */
export function asLinked({ table_links }, source) {
  const link = table_links.by_table.get(source.table_id);
  return link ? { ...source, link_id: link.id } : source;
}

/** Gives the link of the table where a player sits. */
export const tableOf = (tournament, player_id) => linkOf(tournament.state.seating.seats.get(player_id).table_id);

/** Makes the report of one player's bust. `more` has their stack or their wish to rebuy. */
export const aBust = (player_id, hitman_id, more) => ({
  kind: 'bust',
  players: [{ player_id, hitman_ids: hitman_id ? [hitman_id] : [], ...more }],
});

const idOf = (action) => ({ report_id: eventOf(action, 'table_reports.made').report.id });

/** Makes a report, and returns the input that accepts or dismisses it. */
export function report(tournament, source, what, more) {
  return idOf(tournament.do('report/make', { source: asLinked(tournament.state, source), report: what, ...more }));
}

/** Reports a bust from the player's own table. */
export function reportBust(tournament, player_id, hitman_id, more) {
  return report(tournament, tableOf(tournament, player_id), aBust(player_id, hitman_id, more));
}

/** Makes a report by the table's link, which is trusted first, as the venue does. */
export function reportTrusted(tournament, source, what, more) {
  for (const name of ['table-links/make', 'table-links/trust'])
    tournament.attempt(name, { table_ids: [source.table_id] });
  const action = tournament.do('report/make', { source: asLinked(tournament.state, source), report: what, ...more });
  for (const { name, input } of trustedCalls(action)) tournament.attempt(name, input);
  return idOf(action);
}

export const cardsOf = (tournament) => tournament.view.table_reports.cards;

export function toldTo({ state, lookups }, source) {
  return ownReports(state, asLinked(state, source), namesFor(state, lookups));
}

export const statusesOf = (tournament, source) =>
  toldTo(tournament, source).map(({ kind, status }) => `${kind} ${status}`);
