import type { z } from 'zod';
import type { CommandName, Commands } from '../../commands/commands.ts';
import { message, type Message } from '../../core/message.ts';
import type { Basis } from '../../core/stale-writes.ts';
import { sum } from '../../core/sums.ts';
import { isSamePotName } from '../../side-pots/side-pot-plans.ts';
import type { PlayerRow } from '../entries/player-rows.ts';
import type { StaffView } from '../tournament/staff-view.ts';

/** A redraw all but surely moves one of this many players, and a whole large field would be too much to send. */
const SEATS_COMPARED = 8;

function level({ clock }: StaffView): Basis {
  const reason =
    clock.level.level_type === 'break'
      ? message('stale_write.break_began')
      : message('stale_write.level_began', { round: clock.round_number });
  return basisWith({ current_level: clock.current_level }, reason);
}

function tableCountBasis({ tables }: StaffView): Basis {
  return basisWith({ table_count: tables.length }, message('stale_write.tables_changed', { count: tables.length }));
}

/** Makes a basis with one figure for each of the named players, under their id. */
function playersBasis(
  { players }: StaffView,
  player_ids: readonly (string | undefined)[],
  figureOf: (row: PlayerRow) => unknown,
  describe: (players: string[]) => Message,
): Basis {
  const named = new Set(player_ids);
  const rows = players.filter(({ player_id }) => named.has(player_id));
  return {
    values: Object.fromEntries(rows.map((row) => [row.player_id, figureOf(row)])),
    describe: (ids) => describe(rows.filter(({ player_id }) => ids.includes(player_id)).map(({ name }) => name)),
  };
}

function seatOf({ table_id, seat }: PlayerRow): unknown {
  return [table_id, seat];
}

function basisWith(values: object, reason: Message): Basis {
  return { values, describe: () => reason };
}

function seatsBasis({ players }: StaffView): Basis {
  const seated = players.filter(({ seat }) => seat !== null).sort((a, b) => (a.player_id < b.player_id ? -1 : 1));
  return basisWith({ seats: seated.slice(0, SEATS_COMPARED).map(seatOf) }, message('stale_write.seats_changed'));
}

/** Two devices that record a hand, or one that awards the pot meanwhile, must both have seen the same leaders. */
function leadersBasis({ side_pots }: StaffView, { name }: { name: string }): Basis {
  const leaders = side_pots.find((pot) => isSamePotName(pot.name, name))?.leaders ?? [];
  return basisWith({ hand_ids: leaders.map(({ action_id }) => action_id) }, message('stale_write.high_hand_changed'));
}

/** Two devices that each give away a tie's last place must not make the second player an extra one. */
function invitationBasis({ final }: StaffView, { player_id }: { player_id: string }): Basis {
  const { status = null, chips = null } = final?.invitations.find((row) => row.player_id === player_id) ?? {};
  return basisWith({ status, chips }, message('stale_write.invitation_changed'));
}

/** Two devices that each punish one offence must not do it twice. */
function penaltyCountBasis({ penalties }: StaffView, { player_id }: { player_id: string }): Basis {
  const penalty_count = penalties.filter((penalty) => penalty.player_id === player_id).length;
  return basisWith({ penalty_count }, message('stale_write.penalties_changed'));
}

/** Two devices that each count one hand must not do it twice. */
function handsLeftBasis({ penalties }: StaffView, { player_id }: { player_id: string }): Basis {
  const own = penalties.filter((penalty) => penalty.player_id === player_id);
  const values = { penalty_count: own.length, hands_left: sum(own.map(({ hands_left }) => hands_left)) };
  return basisWith(values, message('stale_write.penalties_changed'));
}

/** A card can change while it is on the screen, and a tap must not sell a rebuy or name a hitman that nobody saw. */
function cardBasis({ table_reports }: StaffView, { report_id }: { report_id: string }): Basis {
  const card = table_reports.cards.find(({ report_ids }) => report_ids.includes(report_id));
  const players = card?.players.map(({ player_id, hitman_ids, stack, rebuy }) => [player_id, hitman_ids, stack, rebuy]);
  const counts = card?.counts.map(({ player_id, chips }) => [player_id, chips]);
  return basisWith(
    { card: card ? [card.kind, players, counts, card.seat] : null },
    card ? message('stale_write.report_changed') : message('stale_write.report_gone'),
  );
}

/** Trust, or an end, is meant for the links that the TD saw, and not for one that has just taken their place. */
function linksBasis({ table_links }: StaffView, table_ids?: readonly string[]): Basis {
  const links = table_links.filter(({ table_id }) => table_ids?.includes(table_id) ?? true);
  return basisWith({ link_ids: links.map(({ link_id }) => link_id) }, message('stale_write.table_link_changed'));
}

const TAPS: { [Name in CommandName]?: (view: StaffView, input: z.input<Commands[Name]['input']>) => Basis } = {
  'clock/advance': level,
  'clock/rewind': level,
  'clock/adjust': level,
  'clock/set-time': level,
  'open-table': tableCountBasis,
  'add-table': tableCountBasis,
  redraw: seatsBasis,
  // Any other draw of a shootout is refused by the rules the second time.
  'shootout/draw': (view, { again }) =>
    again ? seatsBasis(view) : basisWith({}, message('stale_write.seats_changed')),
  swap: (view, { player_ids }) =>
    playersBasis(view, player_ids, seatOf, (players) => message('stale_write.players_moved', { players })),
  bust: (view, { players }) =>
    playersBasis(
      view,
      players.map(({ player_id }) => player_id),
      ({ rebuys, re_entries }) => rebuys + re_entries,
      (names) => message('stale_write.bought_back_in', { players: names }),
    ),
  rebuy: (view, { player_id }) =>
    playersBasis(
      view,
      [player_id],
      ({ rebuys }) => rebuys,
      (players) => message('stale_write.rebought', { players }),
    ),
  'add-on': (view, { player_id, player_ids }) =>
    playersBasis(
      view,
      player_ids ?? [player_id],
      ({ add_ons }) => add_ons,
      (players) => message('stale_write.added_on', { players }),
    ),
  // Settling in full can't be done twice, so only a part payment rests on what was due.
  settle: (view, { players }) =>
    playersBasis(
      view,
      players.flatMap(({ player_id, amount }) => (amount === undefined ? [] : [player_id])),
      ({ due }) => due,
      (names) => message('stale_write.due_changed', { players: names }),
    ),
  'pay-deduction': ({ payees }, { category }) =>
    basisWith(
      { paid: payees.find((payee) => payee.category === category)?.paid ?? 0 },
      message('stale_write.deduction_paid', { category }),
    ),
  'adjust-points': (view, { player_id }) =>
    playersBasis(
      view,
      [player_id],
      ({ points }) => points,
      (players) => message('stale_write.points_changed', { players }),
    ),
  'penalty/give': penaltyCountBasis,
  'penalty/count-hand': handsLeftBasis,
  'report/accept': cardBasis,
  'report/dismiss': cardBasis,
  'final/invite': invitationBasis,
  'final/stack': invitationBasis,
  'side-pot/hand': leadersBasis,
  'side-pot/award': leadersBasis,
  'correct-chips': ({ chips_in_play }) => basisWith({ chips_in_play }, message('stale_write.chips_changed')),
  // The gap that is recorded must be the one that the TD was shown.
  bag: ({ players, chips_in_play }) =>
    basisWith(
      { counted: sum(players.map(({ chips }) => chips ?? 0)), chips_in_play },
      message('stale_write.counts_changed'),
    ),
  'bag/resume-time': ({ resumes_at_ms }) => basisWith({ resumes_at_ms }, message('stale_write.resume_time_changed')),
  'bubble-prize': ({ bubble_prizes }) =>
    basisWith({ bubble_count: bubble_prizes.length }, message('stale_write.bubble_prizes_changed')),
  'pay-reserve': ({ money: { added_money } }) => basisWith({ added_money }, message('stale_write.added_money_changed')),
  'call-clock': ({ notices }, { table_id, stop }) => {
    const there = notices.called_clocks.filter((called) => !table_id || called.table_id === table_id);
    return basisWith(stop ? {} : { numbers: there.map(({ number }) => number) }, message('stale_write.clock_called'));
  },
  'table-links/end': (view, { table_id }) => linksBasis(view, [table_id]),
  'table-links/trust': (view, { table_ids }) => linksBasis(view, table_ids),
  'replace-link': ({ public_key }) => basisWith({ public_key }, message('stale_write.link_replaced')),
};

/**
 * Gives the values that a command rests on, if two devices that both tapped it would do it twice. The app sends these
 * values from the view on its screen, and the server compares them with its own.
 */
export function tapBasisOf(name: string): ((view: StaffView, input: unknown) => Basis) | undefined {
  return TAPS[name as CommandName] as ReturnType<typeof tapBasisOf>;
}
