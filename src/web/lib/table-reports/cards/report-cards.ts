import BellRing from '@lucide/svelte/icons/bell-ring';
import CircleDot from '@lucide/svelte/icons/circle-dot';
import Coins from '@lucide/svelte/icons/coins';
import Hand from '@lucide/svelte/icons/hand';
import RefreshCw from '@lucide/svelte/icons/refresh-cw';
import Skull from '@lucide/svelte/icons/skull';
import type { Component } from 'svelte';
import type { InputOf } from '#lib/api/send.ts';
import BustSheet from '#lib/entries/busts/BustSheet.svelte';
import { saleTermsOf } from '#lib/money/sales.ts';
import TopUpSheet from '#lib/money/TopUpSheet.svelte';
import { acceptAsBust, acceptReport, dismissReport, priceOf } from '#lib/table-reports/answers/answer-report.ts';
import ButtonSheet from '#lib/table-reports/answers/ButtonSheet.svelte';
import CompleteBustSheet from '#lib/table-reports/answers/CompleteBustSheet.svelte';
import ReportedCountsSheet from '#lib/table-reports/answers/ReportedCountsSheet.svelte';
import ReportSheet from '#lib/table-reports/answers/ReportSheet.svelte';
import { t } from '#lib/text/staff.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { ReportCard } from '#rules/views/table-reports/card-views.ts';
import { moneyLine, warning, type Card, type CardAction, type CardLine, type CardScreen } from './card.ts';
import { stackLines } from './stack-lines.ts';

const STYLES = {
  bust: { icon: Skull, tone: 'accent' },
  rebuy: { icon: RefreshCw, tone: 'accent' },
  button: { icon: CircleDot, tone: 'info' },
  hand: { icon: Hand, tone: 'hands' },
  counts: { icon: Coins, tone: 'info' },
  floor: { icon: BellRing, tone: 'warning' },
} as const;

function openSheet<Props extends object>(
  { sheets }: TournamentClient,
  report: ReportCard,
  Content: Component<Props>,
  props: Props,
): void {
  sheets.open(ReportSheet, { report, Content: Content as Component<object>, props });
}

/** Gives the function that opens the card's sheet, if there is anything on it to change. */
function changerOf(tournament: TournamentClient, report: ReportCard): (() => void) | undefined {
  const { kind, players, table_id, obstacle } = report;
  if (kind === 'rebuy') {
    // An admin can sell a rebuy that has gone stale, by overriding the cut-off.
    const buyer = tournament.floor.player(players[0]?.player_id);
    if (!buyer || !saleTermsOf(tournament, 'rebuy', buyer)) return undefined;
    return () => openSheet(tournament, report, TopUpSheet, { kind, player_id: buyer.player_id });
  }
  if (obstacle && obstacle.kind !== 'needs_change') return undefined;
  if (kind === 'counts') return () => openSheet(tournament, report, ReportedCountsSheet, { report });
  if (kind === 'button')
    return () =>
      openSheet(tournament, report, ButtonSheet, {
        table_id,
        onpick: (seat: number) => acceptReport(tournament, report, { seat }),
      });
  if (kind !== 'bust') return undefined;
  const send = (bust: InputOf<'bust'>): Promise<unknown> => acceptAsBust(tournament, report, bust);
  return () => openSheet(tournament, report, BustSheet, { reported: { players, send } });
}

function acceptanceOf(tournament: TournamentClient, report: ReportCard): CardAction | undefined {
  const { kind, obstacle, wants_stacks } = report;
  const complete = (): void => openSheet(tournament, report, CompleteBustSheet, { report });
  if (obstacle?.code === 'hitman_needed')
    return { label: t('report_cards.name_hitman'), is_opening: true, run: complete };
  if (obstacle) return undefined;
  if (wants_stacks) return { label: t('report_cards.give_stacks'), is_opening: true, run: complete };
  const label = kind === 'floor' ? t('report_cards.on_my_way') : t('report_cards.accept');
  return { label, run: () => acceptReport(tournament, report) };
}

function linesOf(tournament: TournamentClient, report: ReportCard): CardLine[] {
  const { format, view } = tournament;
  const { players, counts, notes, obstacle, wants_stacks } = report;
  if (obstacle?.kind === 'stale') return [warning(obstacle.text)];
  const stacks = players.flatMap(({ name, stack }) => (stack === null ? [] : { name, chips: stack }));
  const price = priceOf(tournament, report);
  return [
    ...stackLines([...counts, ...stacks], view.chips_in_play),
    price > 0 && moneyLine(t('report_cards.take', { price: format.money(price) })),
    ...notes.map(warning),
    obstacle ? warning(obstacle.text) : wants_stacks && warning(t('report_cards.stacks_needed')),
  ].filter((line) => line !== false);
}

function cardOf(tournament: TournamentClient, report: ReportCard): Card {
  const { report_id, kind, at_ms, text, source_text, table_id, players, counts, obstacle } = report;
  const table = tournament.floor.tableName(table_id);
  const change = changerOf(tournament, report);
  const named_ids = [
    ...[...players, ...counts].map(({ player_id }) => player_id),
    ...players.flatMap(({ hitman_ids }) => hitman_ids),
  ];
  return {
    id: report_id,
    ...STYLES[kind],
    ...(obstacle?.kind === 'stale' && { tone: 'quiet' }),
    origin: source_text.includes(table) ? source_text : t('report_cards.origin', { table, source: source_text }),
    at_ms,
    title: text,
    lines: linesOf(tournament, report),
    player_ids: [...new Set(named_ids)],
    dismiss: { label: t('ui.dismiss'), run: () => dismissReport(tournament, report) },
    change: change && { label: t('report_cards.change'), is_opening: true, run: change },
    accept: acceptanceOf(tournament, report),
    priority: obstacle?.kind === 'needs_earlier' ? 'minor' : kind === 'floor' ? 'urgent' : undefined,
  };
}

/** Gives a card for each waiting report that this operator can answer. */
export function reportCards({ tournament }: CardScreen): Card[] {
  const { view, unshown_taps, may_act, may_sell } = tournament;
  const answered_ids = unshown_taps.map(({ request }) => request.body?.report_id);
  // A button that is named for a due move is answered by the move.
  const asked_ids = [view.due_move?.from_table_id, view.due_move?.to_table_id];
  return view.table_reports.cards
    .filter(({ kind }) => (kind === 'rebuy' ? may_sell : may_act))
    .filter(({ kind, table_id }) => kind !== 'button' || !asked_ids.includes(table_id))
    .filter(({ report_id }) => !answered_ids.includes(report_id))
    .map((report) => cardOf(tournament, report));
}
