import ical, { escape, ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { CalendarEvent } from '../../rules/views/club-page/calendar-event.ts';

const REFRESH_SECONDS = 60 * 60;

/**
 * Writes events as RFC 5545 asks. Times are in UTC, which every calendar shows rightly with no table of daylight
 * saving. A feed has a name. A file of one event has none, or some apps would make a new calendar for it.
 */
export function calendarFile(events: readonly CalendarEvent[], feed_name?: string): string {
  const calendar = ical({
    prodId: { company: 'Felt', product: 'Felt' },
    method: ICalCalendarMethod.PUBLISH,
    // The library escapes an event's text, but not the calendar's name.
    ...(feed_name !== undefined && { name: escape(feed_name, false), ttl: REFRESH_SECONDS }),
    events: events.map((event) => ({
      id: event.uid,
      sequence: event.sequence,
      stamp: new Date(event.changed_at_ms),
      start: new Date(event.starts_at_ms),
      end: new Date(event.ends_at_ms),
      summary: event.title,
      location: event.place,
      description: event.description,
      url: event.url,
      status: event.is_cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })),
  });
  // The standard ends every line with a line break, and the library leaves out the last one.
  return `${calendar.toString()}\r\n`;
}
