import { z } from 'zod';
import { Repeat } from '../calendar/repeat.ts';
import { Name } from '../core/units.ts';
import { Setup } from '../settings/config.ts';

/** A series has its own copy of the rules, as a tournament does, so an edit of a template never changes an announced game. */
export const SeriesPlan = z.strictObject({
  name: Name,
  repeat: Repeat,
  config: Setup.describe("With a season, its dates join the latest season of that season's league"),
  currency: z.string().max(3).describe("That of the config's amounts. It is refused if the venue's is another"),
});
export type SeriesPlan = z.infer<typeof SeriesPlan>;

export interface Series extends SeriesPlan {
  id: string;
  is_ended: boolean;
}
