import type { ShownReport } from '#lib/report-sending/shown-report.ts';
import { t } from '#lib/text/table.ts';
import type { Tone } from '#lib/ui/tone.ts';
import type { TableMove } from '#rules/views/seating/table-moves.ts';
import type { BustDraft } from '#lib/table-page/state/bust-draft.svelte.ts';
import { isArriving, seatHereOf } from '#lib/table-page/state/move-news.svelte.ts';
import type { Seat, TableControls } from '#lib/table-page/state/table-controls.svelte.ts';
import type { TableReporter } from '#lib/table-page/state/table-reporter.svelte.ts';

/** A mark is a short label on a seat, such as "Out". */
export interface SeatMark {
  text: string;
  tone: Tone;
  /** The seat is part of the report that is being put together. */
  is_chosen?: boolean;
}

function draftMark({ seat }: Seat, { losers, current }: BustDraft): SeatMark | undefined {
  if (losers.some((loser) => loser.seat === seat))
    return { text: t('table.mark.out'), tone: 'danger', is_chosen: current?.seat === seat };
  const is_hitman = current?.hitmen.some((hitman) => hitman.seat === seat);
  return is_hitman ? { text: t('table.mark.hitman'), tone: 'accent', is_chosen: true } : undefined;
}

function reportMark({ seat, player }: Seat, reporter: TableReporter): SeatMark | undefined {
  const isAbout = (report: ShownReport): boolean =>
    report.players?.some((one) => one.seat === seat && one.name === player?.name) ?? false;
  const bust = reporter.pending('bust').find(isAbout);
  if (bust?.status === 'unsent') return { text: t('table.mark.unsent'), tone: 'danger' };
  if (bust) return { text: t('table.mark.reported_out'), tone: 'warning' };
  return reporter.pending('rebuy').some(isAbout) ? { text: t('table.mark.rebuy'), tone: 'warning' } : undefined;
}

function buttonMark({ seat }: Seat, reporter: TableReporter): SeatMark | undefined {
  return reporter.pending('button')[0]?.seat === seat ? { text: t('table.mark.button'), tone: 'warning' } : undefined;
}

function moveText(move: TableMove): string {
  if (move.is_leaving) return t('table.mark.leaves');
  if (move.waits_a_hand) return t('table.mark.waits_a_hand');
  return isArriving(move) ? t('table.mark.arrives') : t('table.mark.from_seat', { seat: move.from.seat });
}

function moveMark({ seat, player }: Seat, moves: TableMove[]): SeatMark | undefined {
  const move = moves.find(
    (one) => seatHereOf(one) === seat && (player ? player.player_id === one.player_id : !one.is_leaving),
  );
  return move && { text: moveText(move), tone: 'paused' };
}

/** A seat has room for one mark, and what the dealer is doing comes first. */
export function markOf(seat: Seat, { draft, reporter }: TableControls, moves: TableMove[]): SeatMark | undefined {
  return draftMark(seat, draft) ?? reportMark(seat, reporter) ?? moveMark(seat, moves) ?? buttonMark(seat, reporter);
}
