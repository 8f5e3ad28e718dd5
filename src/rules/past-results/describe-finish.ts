import { message, ordinal, type Message } from '../core/message.ts';

/** Says how someone finished a completed night, as far as that is known. A `field_size` of zero is not known. */
export function describeFinish({ place, field_size }: { place: number | null; field_size: number }): Message {
  if (place === null) return message('finish.played');
  if (field_size === 0) return message('finish.place', { place: ordinal(place) });
  return message('finish.place_of_field', { place: ordinal(place), field: field_size });
}
