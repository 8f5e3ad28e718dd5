import { t } from '#lib/text/public.ts';
import { ordinal } from '#rules/core/message.ts';
import type { PublicRow } from '#rules/views/entries/public-rows.ts';

export function sortedByName<Row extends { name: string }>(rows: readonly Row[]): Row[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return rows.toSorted((a, b) => compare(a.name, b.name));
}

export function describeSeatOrPlace({ table, seat, queue_position, place, is_through, match }: PublicRow): string {
  if (is_through) return t('event.is_through');
  if (table !== null) return t('room.table_and_seat', { table, seat: String(seat) });
  if (place !== null) return t('ordinal', { place });
  if (match) return match.state === 'bye' ? t('shootout.bye') : t('shootout.through');
  return queue_position === null ? t('shootout.in_the_draw') : t('room.in_line', { position: ordinal(queue_position) });
}
