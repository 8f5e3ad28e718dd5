import type { Format } from '#lib/format.ts';
import { describeEventStage } from './event-text.ts';
import { describeRound } from './round-name.ts';
import { t } from '#lib/text/public.ts';
import { formatCountdown, secondsLeft } from '#rules/clock/format-time.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import { placesToReach } from '#rules/satellites/bubble-places.ts';
import { announcementsAt, calledClocksAt, inTurn } from '#rules/screens/active-notices.ts';
import { isOnBubble } from '#rules/prizes/bubble.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';
import type { PublicFeed } from './public-feed.svelte.ts';

const TICKET_NEWS_MS = 120_000;

function describeField(players: number, prize_pool: number, format: Format): string {
  const field = t('room.player_count', { players });
  return prize_pool > 0 ? `${field} · ${t('room.prize_pool_amount', { amount: format.money(prize_pool) })}` : field;
}

/** Says what the room most wants to know at this stage of the tournament. */
export function describeStage(view: PublicView, clock: ClockSnapshot, format: Format): string {
  const { status, players_left, places_paid, late_registration_ends_ms: closes_ms } = view;
  const of_event = describeEventStage(view, clock, format);
  if (of_event !== null) return of_event;
  if (status === 'cancelled') return t('room.cancelled_and_refunded');
  // A night from a spreadsheet may not know how many played.
  if (status === 'completed') return view.field_size > 0 ? describeField(view.field_size, view.prize_pool, format) : '';
  if (status === 'registering') {
    const open = t('room.registration_is_open');
    return players_left > 0 ? `${open} · ${describeField(players_left, view.prize_pool, format)}` : open;
  }
  if (status === 'bagged') {
    const at_ms = view.resumes_at_ms;
    if (at_ms === null) return t('room.bagged', { players: players_left });
    return t('room.resumes', { date: format.date(at_ms), time: format.time(at_ms) });
  }
  if (view.satellite?.is_last_hand) return t('satellite.last_hand');
  if (view.hand_number !== null) return t('room.dealers_wait', { hand: view.hand_number });
  const taken = view.satellite?.last_taken;
  if (taken && clock.server_time_ms - taken.at_ms < TICKET_NEWS_MS)
    return t('satellite.taken', { names: taken.names, count: taken.names.length });
  if (clock.level.notes) return clock.level.notes;
  if (view.has_deal) return t('room.deal_agreed');
  if (view.shootout && view.shootout.round < view.shootout.round_count) return describeRound(view.shootout);
  const is_bubble = view.prize_pool > 0 && isOnBubble(players_left, placesToReach(places_paid, view.satellite));
  if (is_bubble) return t('room.on_the_bubble');
  if (closes_ms !== null)
    return t('room.late_registration_closes', {
      countdown: formatCountdown(Math.max(0, closes_ms - clock.total_elapsed_ms)),
    });
  if (view.prize_pool === 0) return '';
  const tickets = view.satellite?.tickets_left;
  if (tickets) return players_left > tickets ? t('satellite.to_go', { players: players_left - tickets, tickets }) : '';
  if (view.satellite) return '';
  if (players_left > places_paid) return t('room.until_the_money', { players: players_left - places_paid });
  return t('room.in_the_money', { prize: format.money(view.next_prize) });
}

/** A table's own feed has these parts too. */
export interface NoticeFeed extends Pick<PublicFeed, 'clock' | 'live_clock' | 'notice'> {
  view: Pick<PublicView, 'notices'>;
  socket: { is_offline: boolean };
}

export interface UrgentNotice {
  text: string;
  /** A called clock stands out from announcements, as does the box's warning that it is not sure of what it shows. */
  is_warning?: boolean;
}

export function describeCalledClock({ table, left_ms }: { table: string | null; left_ms: number }): string {
  if (left_ms <= 0) return table ? t('room.called_clock_at_table_is_up', { table }) : t('room.called_clock_is_up');
  const seconds = secondsLeft(left_ms);
  return table ? t('room.called_clock_at_table', { table, seconds }) : t('room.called_clock', { seconds });
}

/** Gives the news that can't wait, which takes the place of the line about the stage. */
export function urgentNoticesOf({ view: { notices }, clock, socket, live_clock, notice }: NoticeFeed): UrgentNotice[] {
  if (socket.is_offline) return [{ text: t('room.offline') }];
  if (notice) return [{ text: notice, is_warning: true }];
  const now_ms = clock.server_time_ms;
  return [
    { text: calledClocksAt(notices, now_ms).map(describeCalledClock).join('\n'), is_warning: true },
    { text: live_clock.warning?.message || (inTurn(announcementsAt(notices, now_ms), 1, now_ms)[0]?.text ?? '') },
  ].filter(({ text }) => text);
}
