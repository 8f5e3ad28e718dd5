import type { ShownReport } from '#lib/report-sending/shown-report.ts';
import { t } from '#lib/text/table.ts';
import type { Tone } from '#lib/ui/tone.ts';
import type { TableMove } from '#rules/views/seating/table-moves.ts';
import type { BustDraft } from './bust-draft.svelte.ts';
import { seatHereOf } from './move-news.svelte.ts';
import type { Seat, TableControls } from './table-controls.svelte.ts';
import type { TableReporter } from './table-reporter.svelte.ts';

/** A mark is a short label on a seat, such as "Hitman". */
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
  if (reporter.pending('rebuy').some(isAbout)) return { text: t('table.mark.rebuy'), tone: 'warning' };
  return reporter.pending('button')[0]?.seat === seat ? { text: t('table.mark.button'), tone: 'warning' } : undefined;
}

function moveMark({ seat, player }: Seat, moves: TableMove[]): SeatMark | undefined {
  const move = moves.find((one) => seatHereOf(one) === seat && (!player || player.player_id === one.player_id));
  return move && { text: t(move.is_leaving ? 'table.mark.leaves' : 'table.mark.arrives'), tone: 'paused' };
}

/** A seat has room for one mark, and what the dealer is doing comes first. */
export function markOf(seat: Seat, { draft, reporter }: TableControls, moves: TableMove[]): SeatMark | undefined {
  return draftMark(seat, draft) ?? moveMark(seat, moves) ?? reportMark(seat, reporter);
}
