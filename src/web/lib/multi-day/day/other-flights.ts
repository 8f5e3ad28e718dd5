import type { ReplyTo } from '#lib/api/send.ts';

export interface EarlierBag {
  flight: string;
  chips: number;
}

/** Gives the bags that came from any flight but this one, by player. */
export function bagsFromOtherFlights(
  event: ReplyTo<'GET /multi-day-events/{id}'> | undefined,
  own_id: string,
): Map<string, EarlierBag> {
  const names = new Map(event?.flights.map(({ id, name }) => [id, name]));
  return new Map(
    event?.bags
      .filter(({ flight_id }) => flight_id !== own_id)
      .map(({ player_id, flight_id, chips }) => [player_id, { flight: names.get(flight_id) ?? '', chips }]),
  );
}
