import { formatCountdown, secondsLeft } from '../rules/clock/format-time.ts';
import type { ClockSnapshot } from '../rules/clock/snapshot.ts';
import { announcementsAt, calledClocksAt, inTurn } from '../rules/screens/active-notices.ts';
import type { Round } from '../rules/structure/level.ts';
import type { PublicView } from '../rules/views/tournament/public-view.ts';
import { t } from './plain-text.ts';

type Line = 'name' | 'level' | 'time' | 'blinds' | 'antes' | 'next' | 'figures' | 'message';

/** This holds the text of each line of the plain page. `tone` is the CSS class that colours it. */
export type PlainDisplay = Partial<Record<Line, string>> & { tone: string };

const LINES: Line[] = ['name', 'level', 'time', 'blinds', 'antes', 'next', 'figures', 'message'];

export function draw(display: PlainDisplay): void {
  document.body.className = display.tone;
  for (const line of LINES) {
    const element = document.getElementById(line);
    const text = display[line] ?? '';
    if (!element || element.textContent === text) continue;
    element.textContent = text;
  }
}

function joined(parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Called clocks come first and stand side by side, and announcements take turns. */
function noticeText(notices: PublicView['notices'], now_ms: number): string | undefined {
  const counts = calledClocksAt(notices, now_ms).map(({ table, left_ms }) => {
    const seconds = secondsLeft(left_ms);
    return table ? t('plain_clock.count_at_table', { table, seconds }) : String(seconds);
  });
  if (counts.length > 0) return t('plain_clock.clock_called', { counts: joined(counts) });
  return inTurn(announcementsAt(notices, now_ms), 1, now_ms)[0]?.text;
}

export function displayOf(view: PublicView, clock: ClockSnapshot, is_offline: boolean): PlainDisplay {
  const { name, status, finishers, notices } = view;
  if (status === 'cancelled') return { tone: '', name, blinds: t('clock.phase.cancelled') };
  if (status === 'completed') {
    const winners = finishers.filter(({ place }) => place === 1).map((winner) => winner.name);
    return {
      tone: '',
      name,
      level: winners.length > 1 ? t('plain_clock.tied_for_first') : t('plain_clock.winner'),
      blinds: winners.join(', '),
    };
  }

  const number = (count: number): string => count.toLocaleString(view.venue.locale);
  const blindsOf = ({ small_blind, big_blind, small_bet = 0, big_bet }: Round): string =>
    big_bet
      ? t('format.limit_bets', { bets: `${number(small_bet)} / ${number(big_bet)}` })
      : `${number(small_blind)} / ${number(big_blind)}`;
  const { level, next_round } = clock;
  const round = level.level_type === 'round' ? level : null;
  const is_paused = status !== 'registering' && clock.state !== 'running';
  const pause_label = is_offline
    ? t('clock.phase.offline')
    : clock.hand_for_hand && round
      ? t('clock.phase.hands')
      : is_paused && t(status === 'bagged' ? 'clock.phase.bagged' : 'clock.phase.paused');
  return {
    tone: is_offline ? 'offline' : pause_label ? 'held' : round ? '' : 'break',
    name,
    level: joined([
      pause_label,
      round ? t('clock.level_title', { round_number: clock.round_number }) : t('clock.break_title'),
    ]),
    time: formatCountdown(clock.remaining_ms),
    blinds: round ? blindsOf(round) : '',
    antes: joined([
      round !== null && round.ante > 0 && t('format.ante', { ante: number(round.ante) }),
      round !== null && round.bb_ante > 0 && t('format.big_blind_ante', { ante: number(round.bb_ante) }),
      level.chip_up_denomination !== null &&
        t('format.colour_up', { denomination: number(level.chip_up_denomination) }),
    ]),
    next: next_round ? t('plain_clock.next_blinds', { blinds: blindsOf(next_round) }) : '',
    figures: joined([
      t('plain_clock.players', { left: number(view.players_left), field: number(view.field_size) }),
      t('plain_clock.average', { stack: number(view.average_stack) }),
      clock.next_break_ms !== null && t('plain_clock.break_in', { countdown: formatCountdown(clock.next_break_ms) }),
    ]),
    message: noticeText(notices, clock.server_time_ms) || level.notes,
  };
}
