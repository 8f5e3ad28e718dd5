import { present } from '../../core/assert.ts';
import { derivedOnce } from '../../core/derived.ts';
import { ofKind, type Report, type ReportKind } from '../../table-reports/reports.ts';
import type { Tournament } from '../tournament.ts';
import { hasLifeEnded } from './lives.ts';

/**
 * A card is the waiting reports of one thing, which are answered together. A bust's card also holds its players' wishes
 * to rebuy, and its table's report that the hand is finished.
 */
export interface Card {
  readonly kind: ReportKind;
  /** The reports are oldest first. */
  readonly reports: readonly Report[];
  /** This is the oldest report of the card's own kind. */
  readonly first: Report;
}

/** Reports that share a subject are on one card. */
function subjectsOf(tournament: Tournament, report: Report): string[] {
  if (report.kind === 'rebuy') return [`${report.player.life} ${report.player.player_id}`];
  if (report.kind === 'hand') return [`${report.table_id} ${report.hand?.hand_id}`];
  if (report.kind !== 'bust') return [`${report.kind} ${report.table_id}`];
  return report.players.flatMap((one) => (hasLifeEnded(tournament, one) ? [] : `${one.life} ${one.player_id}`));
}

function groupBySubject(tournament: Tournament, reports: readonly Report[]): Report[][] {
  const groups = new Map<string, Report[]>();
  for (const report of reports) {
    const joined = new Set(subjectsOf(tournament, report).flatMap((subject) => groups.get(subject) ?? []));
    const group = [...joined, report];
    for (const subject of group.flatMap((one) => subjectsOf(tournament, one))) groups.set(subject, group);
  }
  return [...new Set(groups.values())];
}

function cardOf(unsorted: readonly Report[]): Card {
  const reports = unsorted.toSorted((a, b) => a.seq - b.seq);
  const first = present(ofKind(reports, 'bust')[0] ?? reports[0], 'a report');
  return { kind: first.kind, reports, first };
}

function isOnSameHand(bust: Report, finished: Report): boolean {
  return (
    bust.source.kind === 'table' && bust.table_id === finished.table_id && bust.hand?.hand_id === finished.hand?.hand_id
  );
}

/** Makes cards of some of the waiting reports, oldest first. */
export function cardsFrom(tournament: Tournament, reports: readonly Report[]): Card[] {
  const cards = groupBySubject(tournament, reports)
    .map(cardOf)
    .sort((a, b) => a.first.seq - b.first.seq);
  const busts = cards.filter(({ kind }) => kind === 'bust');
  const joined = Map.groupBy(
    cards.filter(({ kind }) => kind === 'hand'),
    ({ first }) => busts.findLast((card) => ofKind(card.reports, 'bust').some((bust) => isOnSameHand(bust, first))),
  );
  return cards.flatMap((card) => {
    if (card.kind === 'hand') return joined.get(undefined)?.includes(card) ? card : [];
    return cardOf([card, ...(joined.get(card) ?? [])].flatMap((one) => one.reports));
  });
}

export const waitingCards = derivedOnce((tournament: Tournament): readonly Card[] =>
  cardsFrom(tournament, [...tournament.table_reports.waiting.values()]),
);

export function cardWith(cards: readonly Card[], report_id: string): Card | undefined {
  return cards.find(({ reports }) => reports.some(({ id }) => id === report_id));
}
