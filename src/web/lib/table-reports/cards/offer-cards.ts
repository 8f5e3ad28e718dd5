import Hand from '@lucide/svelte/icons/hand';
import Scale from '@lucide/svelte/icons/scale';
import Split from '@lucide/svelte/icons/split';
import { handForHandOffer } from '#lib/hand-for-hand/offer.ts';
import { WAITING } from '#lib/outbox/outbox.svelte.ts';
import { recordBalancingMove } from '#lib/seating/balancing/record-move.ts';
import ReadOutSheet from '#lib/seating/draws/ReadOutSheet.svelte';
import BalanceSheet from '#lib/table-reports/answers/BalanceSheet.svelte';
import ButtonSheet from '#lib/table-reports/answers/ButtonSheet.svelte';
import { t } from '#lib/text/staff.ts';
import type { SeatedTable } from '#lib/tournament/floor-plan.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { MINUTE_MS } from '#rules/core/durations.ts';
import { warning, type Card, type CardLine, type CardScreen } from './card.ts';

type Offer = Omit<Card, 'dismiss'>;

/** By now the blinds have moved on, so the named player is the right one only if they have already gone. */
const OLD_MOVE_MS = 5 * MINUTE_MS;
const OFFERED_COMMANDS = ['move', 'break-table', 'hand-for-hand/start'];

function hasLink({ view }: TournamentClient, id: string): boolean {
  return view.table_links.some(({ table_id }) => table_id === id);
}

function haltLines({ view, floor }: TournamentClient): CardLine[] {
  const tables = view.halted_table_ids.map((id) => floor.tableName(id));
  return tables.length > 0 ? [warning(t('seating.task.halt', { tables }))] : [];
}

function moveOffer(tournament: TournamentClient, now_ms: number): Offer | null {
  const { view, floor, sheets } = tournament;
  if (!view.due_move) return null;
  const { card_id, from_table_id, to_table_id, asked_table_ids, mover, named_at_ms } = view.due_move;
  const [from, to] = [floor.tableName(from_table_id), floor.tableName(to_table_id)];
  const offer = {
    id: card_id,
    job: 'move',
    icon: Scale,
    tone: 'warning',
    origin: t('report_cards.move.origin'),
    at_ms: named_at_ms,
    change: {
      label: t('report_cards.change'),
      is_opening: true,
      run: () => sheets.open(BalanceSheet, { from_table_id, to_table_id }),
    },
  } as const;

  if (mover) {
    const player = floor.player(mover.player_id);
    const name = player?.name ?? '';
    const { seat, waits_a_hand, by } = mover;
    const is_old = named_at_ms !== null && now_ms - named_at_ms > OLD_MOVE_MS;
    return {
      ...offer,
      title: t('report_cards.move.title', { name, table: to, seat }),
      lines: [
        { text: t('report_cards.move.from', { table: from, seat: player?.seat ?? '', by, waits_a_hand }) },
        ...(is_old ? [warning(t('report_cards.move.is_old', { name }))] : []),
        ...haltLines(tournament),
      ],
      player_ids: [mover.player_id],
      accept: {
        label: t('report_cards.move.record'),
        run: () =>
          recordBalancingMove(tournament, { player_id: mover.player_id, table_id: to_table_id, seat, waits_a_hand }),
      },
    };
  }

  // The TD is asked only for what no table's page can be asked for.
  const [table_id] = asked_table_ids;
  if (table_id === undefined || asked_table_ids.some((id) => hasLink(tournament, id))) return null;
  const onpick = (seat: number): Promise<unknown> => tournament.send('set-button', { table_id, seat });
  return {
    ...offer,
    title: t('seating.task.move', { from, to }),
    lines: [{ text: t('report_cards.move.no_link', { table: floor.tableName(table_id) }) }, ...haltLines(tournament)],
    accept: {
      label: t('report_cards.move.give_button'),
      is_opening: true,
      run: () => sheets.open(ButtonSheet, { table_id, onpick }),
    },
  };
}

/** A table's page lists its players' new seats, so the TD has to read them out only for a table that has none. */
async function breakNow(tournament: TournamentClient, table: SeatedTable): Promise<void> {
  const moving = tournament.view.is_final_table_next ? tournament.floor.tables : [table];
  const must_read_out = table.players.length > 0 && moving.some(({ id }) => !hasLink(tournament, id));
  const read_out = await tournament.sendWithUndo('break-table', { table_id: table.id });
  if (must_read_out && read_out && read_out !== WAITING) tournament.sheets.open(ReadOutSheet, { read_out });
}

function breakOffer(tournament: TournamentClient): Offer | null {
  const { view, floor } = tournament;
  const table = view.balance?.kind === 'break' ? floor.table(view.balance.table_id) : undefined;
  if (!table) return null;
  const is_final = view.is_final_table_next && table.players.length > 0;
  const locked = table.players.flatMap(({ name, locked }) => (locked ? name : []));
  return {
    id: `break:${table.id}:${view.players_left}`,
    job: 'break',
    icon: Split,
    tone: 'warning',
    origin: t('report_cards.players_left', { count: view.players_left }),
    at_ms: null,
    title: is_final ? t('report_cards.break.final_table') : t('seating.task.break', { table: table.name }),
    lines: [
      { text: t('report_cards.break.who_moves', { is_final, count: table.players.length }) },
      ...(locked.length > 0
        ? [warning(t('seating.draw.locked_must_move', { names: locked, count: locked.length }))]
        : []),
      ...haltLines(tournament),
    ],
    accept: { label: t('report_cards.break.accept', { is_final }), run: () => breakNow(tournament, table) },
  };
}

function handsOffer(tournament: TournamentClient): Offer | null {
  const { id, players_left } = tournament.view;
  const title = handForHandOffer(tournament);
  if (!title) return null;
  return {
    id: `hands:${id}:${players_left}`,
    job: 'hands',
    icon: Hand,
    tone: 'hands',
    origin: t('report_cards.players_left', { count: players_left }),
    at_ms: null,
    title,
    lines: [{ text: t('hand_for_hand.keep_in_step') }],
    accept: { label: t('hand_for_hand.start'), run: () => tournament.sendWithUndo('hand-for-hand/start', {}) },
  };
}

/** Gives the Overview's next jobs as cards, once the tables have links. */
export function offerCards({ tournament, now_ms, hide }: CardScreen): Card[] {
  const { view, unshown_taps } = tournament;
  if (!tournament.may_run || view.status !== 'running' || view.table_links.length === 0) return [];
  if (unshown_taps.some(({ tap }) => OFFERED_COMMANDS.includes(tap?.command ?? ''))) return [];
  // A bust or a rebuy that still waits would change the number of players left, which these two offers go by.
  const is_field_known = view.table_reports.cards.every(
    ({ players, obstacle }) => players.length === 0 || obstacle?.kind === 'stale',
  );
  return [moveOffer(tournament, now_ms), ...(is_field_known ? [breakOffer(tournament), handsOffer(tournament)] : [])]
    .filter((offer) => offer !== null)
    .map((offer) => ({ ...offer, dismiss: { label: t('report_cards.not_now'), run: () => hide([offer.id]) } }));
}
