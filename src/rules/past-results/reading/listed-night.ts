import type { Day } from '../../calendar/days.ts';
import type { Message } from '../../core/message.ts';
import type { PastFigures } from '../past-night.ts';

export interface ListedResult extends PastFigures {
  /** This is the index of the player's name among the sheet's names. */
  player: number;
}

/** This is a night as a spreadsheet lists it. Its name is empty if the sheet gives none. */
export interface ListedNight {
  day: Day;
  name: string;
  field_size: number | null;
  results: ListedResult[];
  /** This says why the results don't look like those of one tournament. */
  doubt: Message | null;
}
