// A proposal is what accepting a card would record, put together from the card's heeded reports.
import { changeCount, type CountChange } from '../../chips/stacks.ts';
import { present } from '../../core/assert.ts';
import type { Chips } from '../../core/units.ts';
import { bustsOf, bustsOnHand, bustedPlayerIn, handIdOf, isStillIn } from '../../entries/field.ts';
import { ofKind, type Report, type ReportSource, type StartingStack } from '../../table-reports/reports.ts';
import type { Tournament } from '../tournament.ts';
import { REPORT_LASTS_MS } from './binding.ts';
import type { Card } from './cards.ts';
import { hasLifeEnded } from './lives.ts';
import { hasBoughtSince } from './played-on.ts';
import { whenOf, type ReportedWhen } from './when-reported.ts';

export interface ProposedExit {
  player_id: string;
  life: number;
  hitman_ids: string[];
  stack: Chips | null;
  rebuy: boolean;
}

export interface ProposedBust {
  players: ProposedExit[];
  earlier_stacks: StartingStack[];
  when: ReportedWhen;
  source: ReportSource;
}

/** A table's word counts for more than a player's, and a later word corrects an earlier one. */
function weightiestFirst(reports: readonly Report<'bust'>[]): Report<'bust'>[] {
  const fromTable = ({ source }: Report): number => Number(source.kind === 'table');
  return reports.toSorted((a, b) => fromTable(b) - fromTable(a) || b.seq - a.seq);
}

export function proposedBust(tournament: Tournament, card: Card): ProposedBust {
  const { field } = tournament;
  const reports = ofKind(card.heeded, 'bust');
  const named = reports.flatMap(({ players }) => players);
  const weighed = weightiestFirst(reports).flatMap(({ players }) => players);
  const still_to_go = named.filter((one) => !hasLifeEnded(tournament, one));
  const players = [...new Map(still_to_go.map(({ player_id, life }) => [player_id, life]))].map(([player_id, life]) => {
    const said = weighed.filter((one) => one.player_id === player_id);
    return {
      player_id,
      life,
      hitman_ids: said.find(({ hitman_ids }) => hitman_ids.length > 0)?.hitman_ids ?? [],
      stack: said.find(({ stack }) => stack !== null)?.stack ?? null,
      rebuy: ofKind(card.heeded, 'rebuy').some(({ player }) => player.player_id === player_id),
    };
  });

  const confirmed = reports.find(({ source }) => source.kind === 'table') ?? reports.at(-1) ?? card.first;
  // A report that waited on its device may have been tapped before one that arrived sooner.
  const as_tapped = reports.toSorted((a, b) => a.order - b.order);
  const first = present(
    as_tapped.find(({ at_ms }) => confirmed.at_ms - at_ms <= REPORT_LASTS_MS),
    'the first report',
  );
  const when = whenOf(first, as_tapped);
  // If some of the players have been recorded already, the rest join their hand.
  const gone = named.find((one) => hasLifeEnded(tournament, one));
  const recorded = gone && bustsOf(field, gone.player_id)[gone.life];
  if (recorded?.exit === 'bust') when.hand_id = handIdOf(recorded);

  const on_hand = bustsOnHand(field, when.hand_id);
  const earlier_stacks = reports
    .flatMap((report) => report.earlier_stacks)
    .filter(({ player_id }) => on_hand.some((bust) => bustedPlayerIn(bust, player_id)));
  return { players, earlier_stacks, when, source: card.first.source };
}

/** Gives each player's latest reported count, as old as its report. One that something newer has outdated is left out. */
export function proposedCounts(tournament: Tournament, card: Card): (CountChange & { to: Chips })[] {
  const { field, stacks } = tournament;
  const latest = new Map(
    ofKind(card.reports, 'counts').flatMap((report) =>
      report.counts.map(({ player_id, chips }) => [player_id, { chips, report }] as const),
    ),
  );
  return [...latest].flatMap(([player_id, { chips, report }]) => {
    const { at_ms, elapsed_ms, levels_begun, order } = report;
    const is_recounted = (stacks.count_times.get(player_id)?.at_ms ?? 0) > at_ms;
    if (is_recounted || !isStillIn(field, player_id) || hasBoughtSince(tournament, player_id, order)) return [];
    return { ...changeCount(stacks, player_id, chips), to: chips, to_time: { at_ms, elapsed_ms, levels_begun } };
  });
}

export function proposedButton({ reports }: Card): number {
  return present(ofKind(reports, 'button').at(-1), 'a report of the button').seat;
}

export function proposedRebuyer({ reports }: Card): string {
  return present(ofKind(reports, 'rebuy')[0], 'a wish to rebuy').player.player_id;
}
