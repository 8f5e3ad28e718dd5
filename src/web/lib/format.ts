import { t, textOf } from '#lib/text/public.ts';
import { gameName, DEFAULT_GAME } from '#rules/structure/games.ts';
import type { Level, Round } from '#rules/structure/level.ts';
import { moneyFormatter } from '#rules/money/currency.ts';

interface VenueRegion {
  locale: string;
  time_zone: string;
}

const COMPACT_NUMBERS = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 2 });

/** Writes a number as "25K", where there is no room for more. Players write it that way in any language. */
export function compactNumber(count: number): string {
  return COMPACT_NUMBERS.format(count);
}

/** Writes figures as the venue does, whatever the device's own settings. */
export class Format {
  readonly money: (amount: number) => string;
  readonly number: (count: number) => string;
  readonly time: (at_ms: number) => string;
  readonly date: (at_ms: number) => string;
  /** Writes a day that is given as `YYYY-MM-DD`, which belongs to no time zone. */
  readonly day: (day: string) => string;

  constructor(
    { locale, time_zone: timeZone }: VenueRegion,
    readonly currency: string,
  ) {
    const numbers = new Intl.NumberFormat(locale);
    const times = new Intl.DateTimeFormat(locale, { timeZone, timeStyle: 'short' });
    const dates = new Intl.DateTimeFormat(locale, { timeZone, dateStyle: 'medium' });
    const days = new Intl.DateTimeFormat(locale, { timeZone: 'UTC', dateStyle: 'medium' });
    this.money = moneyFormatter(currency, locale);
    this.number = (count) => numbers.format(count);
    this.time = (at_ms) => times.format(at_ms);
    this.date = (at_ms) => dates.format(at_ms);
    this.day = (day) => days.format(Date.parse(day));
  }

  /** Writes a round's blinds, or its bets if it is a limit or stud round. */
  blinds({ small_blind, big_blind, small_bet = 0, big_bet }: Round, write = this.number): string {
    return big_bet
      ? t('format.limit_bets', { bets: this.#pair(small_bet, big_bet, write) })
      : this.#pair(small_blind, big_blind, write);
  }

  /** Writes large blinds as "600K / 1.2M", if that loses no digit. */
  shortBlinds(round: Round): string {
    const { small_blind, big_blind, small_bet = 0, big_bet } = round;
    const pair = big_bet ? [small_bet, big_bet] : [small_blind, big_blind];
    return this.blinds(
      round,
      pair.every((chips) => /^\d{2,3}0{3,}$/.test(String(chips))) ? compactNumber : this.number,
    );
  }

  /**
   * Writes the parts of a round that `blinds` leaves out. Hold'em is named only if one of the levels in `beside` plays
   * another game.
   */
  terms(
    { game_type, small_blind, big_blind, big_bet, ante, bb_ante, bring_in = 0 }: Round,
    beside: readonly (Level | null)[] = [],
  ): string {
    const parts = [
      (game_type !== DEFAULT_GAME ||
        beside.some((other) => other?.level_type === 'round' && other.game_type !== DEFAULT_GAME)) &&
        textOf(gameName(game_type)),
      big_bet && big_blind > 0 && t('format.blinds', { blinds: this.#pair(small_blind, big_blind) }),
      ante > 0 && t('format.ante', { ante: this.number(ante) }),
      bb_ante > 0 && t('format.big_blind_ante', { ante: this.number(bb_ante) }),
      bring_in > 0 && t('format.bring_in', { bring_in: this.number(bring_in) }),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  chipUp({ chip_up_denomination }: Level): string {
    return chip_up_denomination ? t('format.colour_up', { denomination: this.number(chip_up_denomination) }) : '';
  }

  #pair(small: number, big: number, write = this.number): string {
    return `${write(small)} / ${write(big)}`;
  }

  /** Writes a stack in big blinds. The text is empty when there is no big blind to measure by. */
  bigBlinds(stack: number, round: Round | null): string {
    return round && round.big_blind > 0
      ? t('format.big_blinds', { count: this.number(Math.round(stack / round.big_blind)) })
      : '';
  }

  hours(ms: number): string {
    const minutes = Math.round(ms / 60_000);
    if (minutes < 60) return t('format.minutes', { minutes });
    const hours = Math.floor(minutes / 60);
    if (minutes % 60 === 0) return t('format.hours', { hours });
    return t('format.hours_and_minutes', { hours, minutes: String(minutes % 60).padStart(2, '0') });
  }

  length(seconds: number): string {
    return seconds % 60 === 0 ? t('format.minutes', { minutes: seconds / 60 }) : t('format.seconds', { seconds });
  }
}
