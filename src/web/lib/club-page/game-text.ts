import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/club.ts';
import type { Game } from '#rules/views/club-page/game.ts';
import type { PublicVenue } from '#rules/views/tournament/public-view.ts';

const HALF_HOUR_MS = 30 * 60_000;

export type VenueClocks = Pick<PublicVenue, 'locale' | 'time_zone'>;

/** Writes part of an instant's date, as the venue has it. */
export function dateAt(at_ms: number, venue: VenueClocks, parts: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(venue.locale, { ...parts, timeZone: venue.time_zone }).format(at_ms);
}

export function longDate(at_ms: number, venue: VenueClocks): string {
  return dateAt(at_ms, venue, { weekday: 'long', day: 'numeric', month: 'long' });
}

/** Says whether this device's clocks will differ from the venue's at any of these games. Two zones may well agree. */
export function isInAnotherZone(games: readonly Pick<Game, 'starts_at_ms'>[], { time_zone }: PublicVenue): boolean {
  const parts = { day: 'numeric', hour: 'numeric', minute: 'numeric' } as const;
  const here = new Intl.DateTimeFormat('en', parts);
  const there = new Intl.DateTimeFormat('en', { ...parts, timeZone: time_zone });
  return games.some(({ starts_at_ms: at_ms }) => at_ms !== null && here.format(at_ms) !== there.format(at_ms));
}

/** A forecast is no better than the nearest half hour. */
export function describeLength(expected_ms: number): string {
  return t('game.lasts_about', { hours: Math.max(1, Math.round(expected_ms / HALF_HOUR_MS)) / 2 });
}

export function describePrice(price: number, format: Format): string {
  return price === 0 ? t('game.free') : format.money(price);
}

/** Lists what a game offers beyond its buy-in. */
export function describeExtras({ terms, event_part }: Pick<Game, 'terms' | 'event_part'>, { money }: Format): string[] {
  const { guarantee, bounty, re_entry_price, rebuy_price, add_on_price } = terms;
  return [
    event_part !== null && t(`game.event_part.${event_part}`),
    terms.is_final && t('game.by_invitation'),
    terms.counts_double && t('league_night.double_points'),
    guarantee > 0 && t('game.guaranteed', { amount: money(guarantee) }),
    bounty > 0 && t('game.bounty', { amount: money(bounty) }),
    re_entry_price !== null && event_part !== 'final' && t('game.re_entry', { amount: money(re_entry_price) }),
    rebuy_price !== null && t('game.rebuy', { amount: money(rebuy_price) }),
    add_on_price !== null && t('game.add_on', { amount: money(add_on_price) }),
  ].filter((extra) => extra !== false);
}
