import { present } from '../../core/assert.ts';
import { derivedOnce } from '../../core/derived.ts';
import { isProven, ofKind, playersIn, provenIfAny, type Report, type ReportKind } from '../../table-reports/reports.ts';
import type { Tournament } from '../tournament.ts';
import { isOvertaken } from './binding.ts';
import { hasLifeEnded, lifeKey } from './lives.ts';

/** A card is the waiting reports of one thing, which are answered together. A bust's card also holds its wishes to rebuy. */
export interface Card {
  readonly kind: ReportKind;
  /** The reports are oldest first. */
  readonly reports: readonly Report[];
  /** Accepting the card does what these say. An unproven phone is among them only if nobody else has reported. */
  readonly heeded: readonly Report[];
  /** This is the oldest heeded report of the card's own kind. */
  readonly first: Report;
}

/** A bust that its player has played on from is a subject of its own, so that it never spoils a later, true report. */
function subjectsOf(tournament: Tournament, report: Report): string[] {
  if (report.kind === 'rebuy') return [lifeKey(report.player)];
  if (report.kind === 'hand') return [`${report.table_id} ${report.hand?.hand_id}`];
  if (report.kind !== 'bust') return [`${report.kind} ${report.table_id}`];
  const prefix = isOvertaken(tournament, report) ? 'overtaken ' : '';
  return report.players.flatMap((one) => (hasLifeEnded(tournament, one) ? [] : prefix + lifeKey(one)));
}

function groupBySubject(tournament: Tournament, reports: readonly Report[]): Report[][] {
  const subjects = new Map(reports.map((report) => [report, subjectsOf(tournament, report)]));
  const groups = new Map<string, Report[]>();
  for (const [report, own] of subjects) {
    const group = [...new Set(own.flatMap((subject) => groups.get(subject) ?? [])), report];
    for (const subject of group.flatMap((one) => subjects.get(one) ?? [])) groups.set(subject, group);
  }
  return [...new Set(groups.values())];
}

/**
 * A phone's report stays in a group only if a proven report there says the same of that player. Whatever else it says
 * gets a card of its own, where a wish stays with the phone's bust.
 */
function splitOffPhones(tournament: Tournament, group: readonly Report[]): Report[][] {
  const claimsIn = (report: Report): string[] => playersIn(report).map((one) => `${report.kind} ${lifeKey(one)}`);
  const proven = new Set(group.filter(isProven).flatMap(claimsIn));
  const isBacked = (report: Report): boolean => claimsIn(report).every((claim) => proven.has(claim));
  const apart = groupBySubject(
    tournament,
    group.filter((report) => !isProven(report)),
  ).flatMap((own) => (ofKind(own, 'bust').every(isBacked) ? own.filter((report) => !isBacked(report)) : own));
  const rest = group.filter((report) => !apart.includes(report));
  return [...(rest.length > 0 ? [rest] : []), ...groupBySubject(tournament, apart)];
}

function cardOf(unsorted: readonly Report[]): Card {
  const reports = unsorted.toSorted((a, b) => a.seq - b.seq);
  const heeded = provenIfAny(reports);
  const first = present(ofKind(heeded, 'bust')[0] ?? heeded[0], 'a report');
  return { kind: first.kind, reports, heeded, first };
}

/** Makes cards of some of the waiting reports, oldest first. */
export function cardsFrom(tournament: Tournament, reports: readonly Report[]): Card[] {
  return groupBySubject(tournament, reports)
    .flatMap((group) => splitOffPhones(tournament, group))
    .map(cardOf)
    .sort((a, b) => a.first.seq - b.first.seq);
}

export const waitingCards = derivedOnce((tournament: Tournament): readonly Card[] =>
  cardsFrom(tournament, [...tournament.table_reports.waiting.values()]),
);

export function cardWith(cards: readonly Card[], report_id: string): Card | undefined {
  return cards.find(({ reports }) => reports.some(({ id }) => id === report_id));
}
