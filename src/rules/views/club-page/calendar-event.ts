/** This is a game as a player's calendar holds it. */
export interface CalendarEvent {
  /** A calendar knows an event by this for life, however its other fields change. */
  uid: string;
  /** A calendar takes the copy of an event that has the highest sequence. */
  sequence: number;
  changed_at_ms: number;
  starts_at_ms: number;
  ends_at_ms: number;
  title: string;
  place: string;
  description: string | null;
  url: string | null;
  is_cancelled: boolean;
}
