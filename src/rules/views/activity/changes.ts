import { z } from 'zod';
import { formatCountdown } from '../../clock/format-time.ts';
import { isSame } from '../../core/equality.ts';
import {
  bareValue,
  isMessage,
  message,
  ordinal,
  series,
  type Message,
  type Param,
  type Translate,
} from '../../core/message.ts';
import type { Payment } from '../../money/ledger.ts';
import type { TournamentSettings } from '../../settings/config.ts';
import { describeFee, describeSetting, settingName } from '../../settings/describe-setting.ts';
import type { Level } from '../../structure/level.ts';
import { eventsOf, type Event } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';

const MAX_COUNTS_LISTED = 100;

export const AuditChange = z.object({ what: z.string(), before: z.string(), after: z.string() });
export type AuditChange = z.infer<typeof AuditChange>;

/** A change is a value that an event replaced, in no language. */
interface ValueChange {
  what: Param;
  before: Param;
  after: Param;
}

function compare<Value>(what: Param, from: Value, to: Value, describe: (value: Value) => Param): ValueChange[] {
  const before = describe(from);
  const after = describe(to);
  return isSame(before, after) ? [] : [{ what, before, after }];
}

function describeLevel(level: Level): Message {
  const length = formatCountdown(level.duration_seconds * 1000);
  if (level.level_type === 'break') return message('change.value.break', { length });
  const { small_bet = 0, big_bet, small_blind, big_blind } = level;
  return big_bet
    ? message('change.value.limit_round', { small_bet, big_bet, length })
    : message('change.value.round', { small_blind, big_blind, length });
}

function structureChanges(from: Level[], to: Level[]): ValueChange[] {
  const onlyIn = (levels: Level[], others: Level[]): Level[] =>
    levels.filter((level) => !others.some((other) => isSame(other, level)));
  return [
    ...compare(message('change.what.level_count'), from.length, to.length, (count) => count),
    ...compare(message('change.what.levels'), onlyIn(from, to), onlyIn(to, from), (levels) =>
      levels.length > 0 ? series(levels.map(describeLevel), 'with_commas') : message('setting_value.none'),
    ),
  ];
}

function describePayment(payment: Payment, names: Names): Param {
  const { bonus_chips: chips, method } = payment;
  const bonus = chips > 0 ? [message('change.value.bonus_chips', { chips })] : [];
  const terms = message('change.value.method', { method });
  return series([describeFee(payment, names), ...bonus, terms], 'with_commas');
}

/** Describes a place in the order of finishing by the bust that comes before it. */
function describeBustPosition(after_action_id: string | null, names: Names): Message {
  const events = (after_action_id === null ? undefined : names.findAction(after_action_id))?.events ?? [];
  const players = eventsOf({ events }, 'field.busted')
    .flatMap(({ bust }) => bust.players)
    .map(({ player_id }) => names.player(player_id));
  return players.length > 0 ? message('change.value.out_after', { players }) : message('change.value.first_out');
}

/** Lists the values that an event replaced, each with its replacement. */
export function changesIn(event: Event, names: Names): ValueChange[] {
  const { money, player } = names;
  switch (event.type) {
    case 'tournament.configured':
      return (Object.keys(event.to) as (keyof TournamentSettings)[]).flatMap((key) =>
        compare(settingName(key), event.from, event.to, (settings) => describeSetting(settings, key, names)),
      );
    case 'tournament.restructured':
      return structureChanges(event.from, event.to);
    case 'clock.set':
      return compare(message('change.what.clock'), event.from, event.to, (reading) =>
        message('change.value.clock', {
          time: formatCountdown(reading.remaining_ms),
          level: names.level(reading),
          state: reading.state,
        }),
      );
    case 'ledger.edited':
      return compare(message('change.what.payment'), event.from, event.to, (payment) =>
        describePayment(payment, names),
      );
    case 'side_pots.stake_corrected':
      return compare(event.name, event.from, event.to, ({ method }) => message('change.value.method', { method }));
    case 'field.hitmen_named':
      return compare(message('change.what.hitmen'), event.from, event.to, (ids) =>
        ids.length > 0 ? ids.map(player) : message('change.value.nobody'),
      );
    case 'field.bust_moved':
      return compare(message('change.what.order'), event.was_after, event.after, (id) =>
        describeBustPosition(id, names),
      );
    case 'seating.moved':
      return event.moves.flatMap(({ player_id, from, to }) => compare(player(player_id), from, to, names.seat));
    case 'stacks.counted':
      // A whole field's bags would make one line of thousands, and hold up the clocks while it was written.
      if (event.counts.length > MAX_COUNTS_LISTED) return [];
      return event.counts.flatMap(({ player_id, from, to }) =>
        compare(message('change.what.chips', { player: player(player_id) }), from, to, (chips) =>
          chips === null ? message('change.value.not_counted') : message('change.value.chips', { chips }),
        ),
      );
    case 'prizes.bubble_added':
      return event.to.flatMap((amount, index) => compare(ordinal(index + 1), event.from[index] ?? 0, amount, money));
    case 'cash.counted':
      return compare(message('change.what.cash'), event.from, event.to, (count) =>
        count
          ? message('change.value.cash', { counted: money(count.counted), float: money(count.float) })
          : message('change.value.not_counted'),
      );
    default:
      return [];
  }
}

export function auditChangeOf({ what, before, after }: ValueChange, translate: Translate): AuditChange {
  // A redraw has a change for every player, so a value is wrapped in a message only where it has to be.
  const write = (value: Param): string =>
    typeof value === 'object' ? translate(isMessage(value) ? value : bareValue(value)) : String(value);
  return { what: write(what), before: write(before), after: write(after) };
}
