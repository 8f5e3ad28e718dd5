import { derivedOnce } from '../core/derived.ts';
import { sum } from '../core/sums.ts';
import { matchesIn, shootoutRulesOf, type ShootoutState } from './matches.ts';
import type { ShootoutRules } from './shootout-rules.ts';
import { isHeadsUp } from './shootout.ts';

/** A stage is the size of one round, whether or not it has been drawn. */
export interface Stage {
  players: number;
  tables: number;
}

/** A heads-up bracket has a power of two of tables, and those with one player are its byes. */
export function tablesNeeded(players: number, rules: ShootoutRules): number {
  const tables = Math.max(1, Math.ceil(players / rules.seats));
  return isHeadsUp(rules) ? 2 ** Math.ceil(Math.log2(tables)) : tables;
}

/** Gives each table's number of players. The short tables are spread out, so that byes meet one another late. */
export function tableSizes(players: number, tables: number): number[] {
  const seatedBy = (table: number): number => Math.floor((table * players) / tables);
  return Array.from({ length: tables }, (_, index) => seatedBy(index + 1) - seatedBy(index));
}

/** `through` has the number who go through from each table of round 1. A refund can leave a table with nobody. */
function stagesAfter(through: number[], rules: ShootoutRules): Stage[] {
  if (through.length === 1) return [];
  const players = sum(through);
  const tables = isHeadsUp(rules) ? through.length / 2 : tablesNeeded(players, rules);
  const next = Array.from({ length: tables }, (_, index) =>
    isHeadsUp(rules) ? Math.max(...through.slice(2 * index, 2 * index + 2)) : rules.advance,
  );
  return [{ players, tables }, ...stagesAfter(next, rules)];
}

/** Gives every round of the shootout. Before the draw, these are the rounds that the field so far would play. */
export const stagesOf = derivedOnce((state: ShootoutState): Stage[] => {
  const rules = shootoutRulesOf(state);
  const players = state.field.player_ids.size;
  const seated = Math.min(players, state.config.max_seated ?? players);
  const drawn = matchesIn(state, 1).map(({ survivors }) => survivors.length);
  const sizes = drawn.length > 0 ? drawn : tableSizes(seated, tablesNeeded(seated, rules));
  const through = sizes.map((size) => Math.min(size, rules.advance));
  return [{ players, tables: sizes.length }, ...stagesAfter(through, rules)];
});

/** A span is the places that the losers of one round share. */
export interface Span {
  first: number;
  last: number;
}

/** Gives a span for each round but the last, whose players have places of their own. */
export function tiedSpans(stages: readonly Stage[]): Span[] {
  return stages.slice(1).map(({ players }, index) => ({ first: players + 1, last: stages[index]?.players ?? 0 }));
}
