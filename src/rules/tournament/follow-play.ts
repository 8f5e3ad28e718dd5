import { playAfterActing, playAfterResuming, type LatestPlay } from '../screens/latest-play.ts';
import type { Event } from './events.ts';
import type { Tournament } from './tournament.ts';

/**
 * Gives the latest stretch of play after an event. What a clock does by itself, such as ending a level, is not play,
 * and nor is a report or a change to a table's link.
 */
export function playAfter({ latest_play: play, clock }: Tournament, event: Event, at_ms: number): LatestPlay | null {
  if (event.type === 'clock.set' && event.from.state !== 'running' && event.to.state === 'running')
    return playAfterResuming(play, event.to, at_ms);
  if (!play || event.type === 'tournament.start_voided') return null;
  if (event.type === 'table_reports.made' || event.type === 'table_reports.answered') return play;
  if (event.type === 'table_links.set') return play;
  if (event.type === 'bags.opened' && !play.was_won) return playAfterResuming(play, clock.reading, at_ms);
  if (event.type === 'clock.recovered' || event.type === 'tournament.cut_offs_set') return play;
  if (event.type === 'clock.set') return event.to.state === 'paused' ? playAfterActing(play, event.from, at_ms) : play;
  const acted = playAfterActing(play, clock.reading, at_ms);
  return event.type === 'tournament.closed' ? { ...acted, was_won: true } : acted;
}
