import type { Format } from '#lib/format.ts';
import { describeFlightRules } from '#lib/tournament/flight-text.ts';
import { describePrize } from '#lib/public/prize-text.ts';
import { sortedByName } from '#lib/public/public-rows.ts';
import { t } from '#lib/text/staff.ts';
import { message } from '#rules/core/message.ts';
import { sum } from '#rules/core/sums.ts';
import { isRound, roundNumber } from '#rules/structure/structure.ts';
import { describeWindow } from '#rules/settings/describe-setting.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

interface Column {
  heading: string;
  is_figures?: boolean;
  /** The width is a percentage of the page. Columns with none share what is left. */
  width?: number;
}

/** A printout is a page with a few facts and one table. */
export interface Printout {
  facts: string[];
  columns: Column[];
  rows: { cells: string[]; is_shaded?: boolean }[];
  /** A form's rows are filled in by hand. */
  is_a_form?: boolean;
}

interface PrintoutKind {
  title: `paper.title.${'structure' | 'seats' | 'tables' | 'sign_in' | 'results'}`;
  of: (view: StaffView, format: Format) => Printout;
  /** Without this, the printout is offered for every tournament. */
  suits?: (view: StaffView) => boolean;
}

const SPARE_SIGN_IN_ROWS = 20;

function structure({ config, final }: StaffView, format: Format): Printout {
  const { levels, late_registration, chip_set } = config;
  const offers = (['buy_in', 're_entry', 'rebuy', 'add_on'] as const).flatMap((kind) => {
    const fee = config[kind];
    if (!fee) return [];
    const when = kind === 'buy_in' ? null : describeWindow(config[kind] ?? {});
    const { money, number } = format;
    const price =
      config.bounty && fee.bounty
        ? t('paper.price_with_bounty', {
            price: money(fee.price),
            bounty: money(fee.bounty),
            is_optional: config.bounty.restricted === true,
          })
        : money(fee.price);
    const offer = { purchase: t(`money.purchase_title.${kind}`), price, chips: number(fee.chips) };
    if (kind === 'buy_in' && final) return t('final.paper_buy_in', { price });
    return when ? t('paper.offer_with_window', { ...offer, when }) : t('paper.offer', offer);
  });
  return {
    facts: [
      ...offers,
      late_registration
        ? t('paper.late_registration', {
            when: describeWindow(late_registration) ?? message('setting_value.no_cut_off'),
          })
        : t('paper.no_late_registration'),
      ...(config.flights ? [describeFlightRules(config.flights)] : []),
      ...(chip_set.length > 0
        ? [t('paper.chips', { values: chip_set.map(({ value }) => format.number(value)).join(' · ') })]
        : []),
    ],
    columns: [
      { heading: t('paper.level'), width: 9 },
      { heading: t('paper.blinds'), width: 32 },
      { heading: t('paper.antes_and_notes') },
      { heading: t('paper.length'), is_figures: true, width: 12 },
    ],
    rows: levels.map((level, index) => ({
      cells: [
        isRound(level) ? String(roundNumber(levels, index)) : '',
        isRound(level) ? format.blinds(level) : t('clock.break_title'),
        [isRound(level) && format.terms(level, levels), format.chipUp(level), level.notes].filter(Boolean).join(' · '),
        format.length(level.duration_seconds),
      ],
      is_shaded: !isRound(level),
    })),
  };
}

/** Between two days' play each player has an exact count, which the dealers check against the bags. */
function isBetweenDays({ status, event_part }: StaffView): boolean {
  return status === 'bagged' || (status === 'registering' && event_part === 'final');
}

function seats(view: StaffView, format: Format): Printout {
  const names = new Map(view.tables.map(({ id, name }) => [id, name]));
  const playing = sortedByName(view.players.filter(({ status }) => status === 'active' || status === 'waiting'));
  const has_chips = isBetweenDays(view);
  return {
    facts: [t('entries.player_count', { count: playing.length })],
    columns: [
      { heading: t('paper.player') },
      { heading: t('paper.table'), width: has_chips ? 24 : 30 },
      { heading: t('paper.seat'), is_figures: true, width: 10 },
      ...(has_chips ? [{ heading: t('multi_day.paper.chips'), is_figures: true, width: 22 }] : []),
    ],
    rows: playing.map(({ name, table_id, seat, chips }) => ({
      cells: [
        name,
        names.get(table_id ?? '') ?? t('paper.waiting'),
        String(seat ?? ''),
        ...(has_chips ? [chips === null ? '' : format.number(chips)] : []),
      ],
    })),
  };
}

function seatsByTable({ players, tables }: StaffView, { number }: Format): Printout {
  const seated = players.filter(({ status }) => status === 'active').sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
  const by_table = Map.groupBy(seated, ({ table_id }) => table_id);
  return {
    facts: [t('entries.player_count', { count: seated.length })],
    columns: [
      { heading: t('paper.seat'), width: 10 },
      { heading: t('paper.player') },
      { heading: t('multi_day.paper.chips'), is_figures: true, width: 26 },
    ],
    rows: tables.flatMap(({ id, name: table }) => {
      const rows = by_table.get(id);
      if (!rows) return [];
      return [
        { cells: ['', table, number(sum(rows.map(({ chips }) => chips ?? 0)))], is_shaded: true },
        ...rows.map(({ seat, name, chips }) => ({ cells: [String(seat), name, chips === null ? '' : number(chips)] })),
      ];
    }),
  };
}

function signIn({ players, config }: StaffView): Printout {
  const ticks = (['buy_in', 'rebuy', 'add_on'] as const).filter((kind) => config[kind]);
  const names = [...sortedByName(players).map(({ name }) => name), ...Array<string>(SPARE_SIGN_IN_ROWS).fill('')];
  return {
    facts: [],
    columns: [
      { heading: t('paper.row_number'), width: 7 },
      { heading: t('paper.player') },
      ...ticks.map((kind) => ({ heading: t(`money.purchase_title.${kind}`), width: 11 })),
      { heading: t('paper.signature'), width: 28 },
    ],
    rows: names.map((name, index) => ({ cells: [String(index + 1), name, ...ticks.map(() => ''), ''] })),
    is_a_form: true,
  };
}

function results({ players, money, field_size, status, config }: StaffView, format: Format): Printout {
  const placed = players.filter(({ place }) => place !== null).sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const amount = (money: number): string => (money > 0 ? format.money(money) : '');

  return {
    facts: [
      t('entries.player_count', { count: field_size }),
      t('paper.prize_pool', { amount: format.money(money.prize_pool) }),
      ...(status === 'completed' ? [] : [t('paper.not_yet_final')]),
    ],
    columns: [
      { heading: t('paper.place'), width: 10 },
      { heading: t('paper.player') },
      { heading: t('bounties.knockouts'), is_figures: true, width: 20 },
      ...(config.bounty ? [{ heading: t('bounties.title'), is_figures: true, width: 18 }] : []),
      {
        heading: t('paper.prize'),
        is_figures: true,
        width: config.payouts.ticket_value || config.extra_prizes.length > 0 ? 28 : 18,
      },
    ],
    rows: placed.map(({ place, name, knockouts, bounty_won, prize, ticket, extra_prize }) => ({
      cells: [
        t('ordinal', { place: place ?? 0 }),
        name,
        String(knockouts || ''),
        ...(config.bounty ? [amount(bounty_won)] : []),
        [describePrize({ prize, ticket }, format), extra_prize].filter(Boolean).join(' + '),
      ],
    })),
  };
}

/** Each printout is listed under the name that it has in the page's address. */
export const PRINTOUTS = new Map<string, PrintoutKind>([
  ['structure', { title: 'paper.title.structure', of: structure }],
  ['seats', { title: 'paper.title.seats', of: seats }],
  ['tables', { title: 'paper.title.tables', of: seatsByTable, suits: isBetweenDays }],
  ['sign-in', { title: 'paper.title.sign_in', of: signIn }],
  ['results', { title: 'paper.title.results', of: results }],
]);
