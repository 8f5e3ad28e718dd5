import { createHash } from 'node:crypto';
import { MINUTE_MS } from '../../rules/core/durations.ts';
import { finalDayOf } from '../../rules/multi-day/days.ts';
import type { Action } from '../../rules/tournament/events.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import { newsOf, type News } from '../../rules/views/push/news.ts';
import type { PushRecord, PushRecords } from '../../store/push/push-records.ts';
import type { Time } from '../core/system-services.ts';
import type { PublicViews } from '../public/public-views.ts';
import type { Branding } from '../settings/branding.ts';
import type { Settings } from '../settings/settings.ts';

/** By then the floor has fetched the player, and may have moved them again. */
const SEAT_LASTS_MS = 5 * MINUTE_MS;
/** Other news lasts until the game starts, within these bounds. */
const NEWS_LASTS_MS = { least: 30 * MINUTE_MS, most: 24 * 60 * MINUTE_MS };
/** RFC 8030 allows a topic this many characters of base64url. */
const TAG_LENGTH = 32;

/** The players' service worker, `push-worker.js`, shows this. */
export interface PushPayload {
  title: string;
  body: string;
  tag: string;
  path: string;
}

export interface PushMessage {
  to: PushRecord;
  /** A message replaces any earlier one with the same tag. */
  tag: string;
  lasts_ms: number;
  /** The text is made only when its turn comes, so that a redraw of a large field holds up no tick. */
  payload: () => PushPayload;
}

export interface PushMessagesDeps {
  push_records: PushRecords;
  public_views: PublicViews;
  branding: Branding;
  settings: Settings;
  time: Time;
}

/** Turns an action's news into a message for each phone that has asked for it. */
export class PushMessages {
  constructor(private readonly deps: PushMessagesDeps) {}

  after(tournament: Tournament, action: Action): PushMessage[] {
    const { push_records, public_views, branding, time } = this.deps;
    const style = branding.nameStyleFor('guest');
    const lookups = public_views.lookups(tournament, style);
    const news = newsOf(tournament, action, lookups, style);
    if (news.length === 0) return [];
    const now_ms = time.now().at_ms;
    const player_ids = news.flatMap(({ player_id }) => player_id ?? []);
    // Whoever follows a player's seat in a flight follows it on to the final day.
    const followed_ids = [tournament.id, ...(finalDayOf(tournament)?.flights.keys() ?? [])];
    const followers = followed_ids.flatMap((id) => push_records.ofPlayersIn(id, player_ids, now_ms));
    const once_each = new Map(followers.map((one) => [`${one.given_id} ${one.endpoint}`, one]));
    const by_player = Map.groupBy(followed_ids.length > 1 ? once_each.values() : followers, (one) => one.given_id);
    const by_sign_up = Map.groupBy(push_records.ofSignUpsIn(tournament.id, now_ms), (one) => one.sign_up_id);
    return news.flatMap((item) => {
      // Anyone can follow any player's seat, so a place on the list goes only to a personal link or to a secret.
      const of_player = (by_player.get(item.player_id ?? '') ?? []).filter(
        ({ tournament_id }) => item.topic !== 'list' || tournament_id === null,
      );
      const of_sign_ups = item.sign_up_ids.flatMap((id) => by_sign_up.get(id) ?? []);
      return [...of_player, ...of_sign_ups].map((to) => this.#messageOf(tournament, item, to, now_ms));
    });
  }

  #messageOf(tournament: Tournament, news: News, to: PushRecord, now_ms: number): PushMessage {
    const { topic, player_id, title, body } = news;
    const tag = createHash('sha256')
      .update([tournament.id, topic, topic === 'seat' && player_id].join())
      .digest('base64url')
      .slice(0, TAG_LENGTH);
    const until_start_ms = (tournament.notices.planned_start_ms ?? now_ms) - now_ms;
    // A final day's players hear of their seats before they come, perhaps on the night before.
    const is_in_the_room = !finalDayOf(tournament) || tournament.started_at_ms !== null;
    const { least, most } = NEWS_LASTS_MS;
    const { translate } = this.deps.settings;
    return {
      to,
      tag,
      lasts_ms: topic === 'seat' && is_in_the_room ? SEAT_LASTS_MS : Math.min(most, Math.max(least, until_start_ms)),
      payload: () => ({ title: translate(title), body: translate(body), tag, path: `/p/${tournament.public_key}` }),
    };
  }
}
