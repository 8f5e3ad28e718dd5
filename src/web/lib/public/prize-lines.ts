import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/public.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';
import { prizeBands, type PrizeBand } from './prize-bands.ts';
import { describePayout } from './prize-text.ts';

export interface PrizeLine extends Omit<PrizeBand, 'amount'> {
  text: string;
}

/** Lists the prizes as the room reads them: the money and the tickets, and then whatever else places win. */
export function prizeLines(
  amounts: readonly number[],
  { satellite, extra_prizes }: PublicView,
  format: Format,
): PrizeLine[] {
  return [
    ...prizeBands(amounts).map((band) => ({
      ...band,
      text: describePayout(band.first, band.amount, satellite, format),
    })),
    ...extra_prizes
      .toSorted((a, b) => a.place - b.place)
      .map(({ place, name }) => ({ first: place, last: place, places: t('ordinal', { place }), text: name })),
  ];
}
