import { z } from 'zod';
import { notFound, type Refusal } from '../../rules/core/refusal.ts';
import { publicName, type NameStyle } from '../../rules/players/public-name.ts';
import type { ClubNights } from '../../store/club-page/club-nights.ts';
import type { Appearances } from '../../store/projections/appearances.ts';
import type { Players } from '../players/players.ts';
import type { ClubLink } from './club-link.ts';
import type { ReplyCache } from './reply-cache.ts';

const NIGHTS_A_PAGE = 8;
const PLACES_SHOWN = 200;

export const ResultsPage = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      date_ms: z.int(),
      field_size: z.int().describe('0 if it is not known'),
      winners: z.array(z.string()),
    }),
  ),
  next_offset: z.int().nullable().describe('Null on the last page'),
});
export type ResultsPage = z.infer<typeof ResultsPage>;

export const NightPlaces = z.object({
  currency: z.string(),
  items: z
    .array(
      z.object({
        place: z.int().nullable(),
        name: z.string(),
        prize: z.int().nullable().describe('Null unless the club shows prizes'),
        points: z.number().nullable(),
      }),
    )
    .describe(`The best ${PLACES_SHOWN}`),
});
export type NightPlaces = z.infer<typeof NightPlaces>;

interface ClubResultsDeps {
  club_nights: ClubNights;
  appearances: Appearances;
  link: ClubLink;
  players: Players;
  cache: ReplyCache;
}

/**
 * Gives past results from the projections, so it replays nothing. It never gives a night's public key, which would
 * show the prizes whatever the club has chosen.
 */
export class ClubResults {
  constructor(private readonly deps: ClubResultsDeps) {}

  page(offset: number, style: NameStyle): ResultsPage {
    const { club_nights, appearances, cache } = this.deps;
    return cache.get(['results', style, offset], () => {
      const nights = club_nights.finished(NIGHTS_A_PAGE + 1, offset);
      return {
        items: nights.slice(0, NIGHTS_A_PAGE).map(({ id, name, date_ms, field_size }) => {
          const winners = appearances.winnersOf(id).map((player_id) => this.#nameOf(player_id, style));
          return { id, name, date_ms, field_size, winners };
        }),
        next_offset: nights.length > NIGHTS_A_PAGE ? offset + NIGHTS_A_PAGE : null,
      };
    });
  }

  places(id: string, style: NameStyle): NightPlaces | Refusal {
    const { club_nights, link, cache } = this.deps;
    const night = club_nights.find(id);
    if (!night) return notFound('tournament');
    return cache.get(['places', style, id], () => {
      const { shows_prizes } = link.settings;
      const items = club_nights.finishersOf(id, PLACES_SHOWN).map(({ player_id, place, prize, points }) => ({
        place,
        name: this.#nameOf(player_id, style),
        prize: shows_prizes ? prize : null,
        points,
      }));
      return { currency: night.currency, items };
    });
  }

  #nameOf(player_id: string, style: NameStyle): string {
    const player = this.deps.players.find(player_id);
    return player ? publicName(player, style) : '';
  }
}
