import type { Speaker } from '#lib/clock/speaker.svelte.ts';
import { t } from '#lib/text/tv.ts';
import { placesToReach } from '#rules/satellites/bubble-places.ts';
import { gameName, DEFAULT_GAME } from '#rules/structure/games.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import { isOnBubble } from '#rules/prizes/bubble.ts';
import { isSame } from '#rules/core/equality.ts';
import type { PublicView } from '#rules/views/tournament/public-view.ts';

/** The voice waits until the tune for the new level has ended. */
const SPEAK_AFTER_MS = 1800;

function describeLevel({ level, round_number }: ClockSnapshot): string {
  if (level.level_type === 'break') return t('voice.break', { minutes: Math.ceil(level.duration_seconds / 60) });
  const { game_type, small_blind, big_blind, small_bet = 0, big_bet, ante, bb_ante } = level;
  const parts = [
    t('voice.level', { round_number }),
    game_type !== DEFAULT_GAME && t('voice.game', { game: gameName(game_type) }),
    big_bet ? t('voice.limits', { small_bet, big_bet }) : t('voice.blinds', { small_blind, big_blind }),
    ante > 0 && t('voice.ante', { ante }),
    bb_ante > 0 && t('voice.big_blind_ante', { bb_ante }),
  ];
  return parts.filter(Boolean).join(' ');
}

function noticesIn({ notices, seat_moves }: PublicView): unknown[] {
  return [...notices.announcements, ...notices.called_clocks, ...seat_moves];
}

/**
 * Makes a TV's sounds beyond the clock's own cues. It is given news only as it happens, so it never plays what was
 * missed.
 */
export class VoiceAnnouncer {
  #speech: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly speaker: Speaker,
    private readonly speaks: () => boolean,
  ) {}

  /**
   * Reads the level out after a pause, so that several quick jumps read out only the level that the clock is left in.
   */
  readOutSoon(feed: { readonly clock: ClockSnapshot }): void {
    clearTimeout(this.#speech);
    if (this.speaks()) this.#speech = setTimeout(() => this.speaker.say(describeLevel(feed.clock)), SPEAK_AFTER_MS);
  }

  playCuesFor(before: PublicView, after: PublicView): void {
    const { players_left } = after;
    const places_paid = placesToReach(after.places_paid, after.satellite);
    const is_bust = after.status === 'running' && after.prize_pool > 0 && players_left < before.players_left;
    const is_for_prizes = is_bust && after.event_part !== 'flight';
    if (is_for_prizes && isOnBubble(players_left, places_paid)) this.speaker.play('bubble');
    else if (is_for_prizes && players_left <= places_paid && before.players_left > before.places_paid)
      this.speaker.play('bubble_burst');
    else if (noticesIn(after).some((notice) => !noticesIn(before).some((old) => isSame(notice, old))) && !is_bust)
      this.speaker.play('notice');
  }
}
