import type { CountTime } from '../chips/stacks.ts';
import { present } from '../core/assert.ts';
import type { Slice } from '../core/slice.ts';
import type { Chips } from '../core/units.ts';
import type { Seat } from '../seating/seating.ts';
import type { FloorReason } from './floor-reasons.ts';

export const REPORT_KINDS = ['bust', 'rebuy', 'button', 'hand', 'counts', 'floor'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

/** A personal link proves whose it is. A phone only says so, and anyone in the room could be holding it. */
export type ReportSource =
  | { kind: 'table'; table_id: string; link_id: string }
  | { kind: 'personal_link' | 'phone'; player_id: string };

export interface ReportedPlayer {
  player_id: string;
  /** The player sat here when the report was made. */
  seat: Seat;
  /** This counts the player's busts before the stack that the report is about, with any that still wait. */
  life: number;
}

export interface ReportedExit extends ReportedPlayer {
  hitman_ids: string[];
  stack: Chips | null;
}

export interface StartingStack {
  player_id: string;
  stack: Chips;
}

/** This says why a player can't rebuy: the state of the sale's window, their own limit, or that it has just been sold. */
export type RebuyBar = 'none' | 'not_yet' | 'closed' | 'limit' | 'sold';

/** A claim is what a report says. */
export type Claim =
  /** `may_repeat` says that it follows another bust from the same seat, and may be that one again. */
  | { kind: 'bust'; players: ReportedExit[]; earlier_stacks: StartingStack[]; may_repeat?: true }
  /** A wish that has a `bar` came with a bust, and is refused by itself so that the bust still stands. */
  | { kind: 'rebuy'; player: ReportedPlayer; bar?: RebuyBar }
  | { kind: 'button'; seat: number }
  | { kind: 'hand' }
  | { kind: 'counts'; counts: (Omit<ReportedPlayer, 'life'> & { chips: Chips })[] }
  | { kind: 'floor'; reason: FloorReason | null };

/** A report remembers when it was made, so that it counts as of then however long it waits. */
export interface ReportTime extends CountTime {
  /** This is the `seq` of the action that made the report. */
  readonly seq: number;
  /** This is on the scale of a bust's `order`. It is less than `seq` for a report about the hand that had just ended. */
  readonly order: number;
  readonly round_number: number;
  /** The hand is null outside hand-for-hand play. */
  readonly hand: { hand_id: string; number: number } | null;
}

/** A report never changes. */
export type Report<Kind extends ReportKind = ReportKind> = ReportTime & {
  readonly id: string;
  readonly source: ReportSource;
  readonly table_id: string;
} & Extract<Claim, { kind: Kind }>;

export interface Answer {
  /** A report is `recorded` when some other action has done what it asked for. */
  outcome: 'accepted' | 'recorded' | 'dismissed' | 'withdrawn' | 'replaced' | 'refused';
  /** Undoing this action makes the report wait again. */
  action_id: string;
  /** It counted at once, because its link is trusted. */
  is_trusted?: true;
  /** The staff changed it as they accepted it. */
  is_changed?: true;
}

export interface TableReports {
  readonly waiting: Map<string, Report>;
  readonly answered: Map<string, Answer & { report: Report; at_ms: number }>;
  /** The map has the ids of each source's reports, oldest first. */
  readonly by_source: Map<string, readonly string[]>;
  readonly trusted_action_ids: Set<string>;
}

type TableReportsEvent =
  | { type: 'table_reports.made'; report: Report }
  /** The reports are given whole, so that the feed can say what they were and where they came from. */
  | ({ type: 'table_reports.answered'; reports: Report[] } & Answer)
  | { type: 'table_reports.reopened'; report_ids: string[] };

export function sourceKey(source: ReportSource): string {
  return `${source.kind} ${source.kind === 'table' ? source.link_id : source.player_id}`;
}

export function isProven({ source }: Pick<Report, 'source'>): boolean {
  return source.kind !== 'phone';
}

export function provenIfAny<One extends Report>(reports: readonly One[]): readonly One[] {
  return reports.some(isProven) ? reports.filter(isProven) : reports;
}

export function findReport({ waiting, answered }: TableReports, id: string): Report | undefined {
  return waiting.get(id) ?? answered.get(id)?.report;
}

/** Lists every report that a source has made, oldest first. */
export function reportsFrom(table_reports: TableReports, source: ReportSource): Report[] {
  const ids = table_reports.by_source.get(sourceKey(source)) ?? [];
  return ids.map((id) => present(findReport(table_reports, id), 'the report'));
}

export function ofKind<Kind extends ReportKind>(reports: Iterable<Report>, kind: Kind): Report<Kind>[] {
  return [...reports].filter((report) => report.kind === kind) as Report<Kind>[];
}

export function playersIn(report: Report): readonly ReportedPlayer[] {
  if (report.kind === 'bust') return report.players;
  return report.kind === 'rebuy' ? [report.player] : [];
}

/** Gives no event if there is no report to answer. */
export function answerReports(reports: readonly Report[], answer: Answer): TableReportsEvent[] {
  return reports.length > 0 ? [{ type: 'table_reports.answered', reports: [...reports], ...answer }] : [];
}

/** The copy shares the reports and the answers, which are never changed. */
export function copyOfReports({ waiting, answered, by_source, trusted_action_ids }: TableReports): TableReports {
  return {
    waiting: new Map(waiting),
    answered: new Map(answered),
    by_source: new Map(by_source),
    trusted_action_ids: new Set(trusted_action_ids),
  };
}

export const TABLE_REPORTS_SLICE: Slice<{ readonly table_reports: TableReports }, TableReportsEvent> = {
  initial: () => ({
    table_reports: { waiting: new Map(), answered: new Map(), by_source: new Map(), trusted_action_ids: new Set() },
  }),
  events: {
    'table_reports.made': 'table_reports',
    'table_reports.answered': 'table_reports',
    'table_reports.reopened': 'table_reports',
  },
  evolve({ table_reports: { waiting, answered, by_source, trusted_action_ids } }, event, { at_ms }) {
    switch (event.type) {
      case 'table_reports.made': {
        const { report } = event;
        const key = sourceKey(report.source);
        waiting.set(report.id, report);
        return void by_source.set(key, [...(by_source.get(key) ?? []), report.id]);
      }
      case 'table_reports.answered': {
        const { reports, ...answer } = event;
        for (const { id } of reports) {
          answered.set(id, { ...answer, at_ms, report: present(waiting.get(id), 'the waiting report') });
          waiting.delete(id);
        }
        if (answer.is_trusted) trusted_action_ids.add(answer.action_id);
        return;
      }
      case 'table_reports.reopened':
        for (const id of event.report_ids) {
          waiting.set(id, present(answered.get(id), 'the answer').report);
          answered.delete(id);
        }
        return;
    }
  },
};
