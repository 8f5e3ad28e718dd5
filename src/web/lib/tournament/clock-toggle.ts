import Flag from '@lucide/svelte/icons/flag';
import Pause from '@lucide/svelte/icons/pause';
import Play from '@lucide/svelte/icons/play';
import { t } from '#lib/text/staff.ts';
import type { Icon } from '#lib/ui/icon.ts';
import type { CommandName } from '#rules/commands/commands.ts';
import type { TournamentClient } from './tournament-client.svelte.ts';

type ToggleCommand = 'clock/start' | 'clock/pause' | 'clock/resume' | 'hand-for-hand/stop';

export interface ClockToggle {
  command: ToggleCommand;
  label: string;
  icon: Icon;
  disabled: boolean;
  run: () => Promise<unknown>;
}

/** While one of these is waiting, the button offers what follows it, so that it is not tapped twice. */
const STATE_AFTER: Partial<Record<CommandName, 'running' | 'paused'>> = {
  'clock/start': 'running',
  'clock/resume': 'running',
  'clock/pause': 'paused',
};

/** Returns the clock's main button, which is Start, Pause or Resume, whichever applies now. */
export function clockToggleOf(tournament: TournamentClient): ClockToggle {
  const last_tap = tournament.unshown_taps.findLast(({ tap }) => tap && STATE_AFTER[tap.command])?.tap;
  const state = (last_tap && STATE_AFTER[last_tap.command]) ?? tournament.clock.state;
  // The box may hear of a waiting pause only together with its end, so it is told how long the pause was.
  const stoppage = (): { stopped_seconds?: number } => {
    if (last_tap?.command !== 'clock/pause') return {};
    return { stopped_seconds: Math.max(0, Math.round((tournament.feed.clock.boxTimeMs() - last_tap.at_ms) / 1000)) };
  };
  const toggle = (command: ToggleCommand, label: string, icon: Icon, disabled = false): ClockToggle => ({
    command,
    label,
    icon,
    disabled,
    run: () => tournament.send(command, stoppage()),
  });
  if (tournament.view.satellite?.is_last_hand) return toggle('hand-for-hand/stop', t('satellites.finish'), Flag);
  if (tournament.phase === 'hands') return toggle('hand-for-hand/stop', t('clock.normal_play'), Play);
  if (state === 'running') return toggle('clock/pause', t('clock.pause'), Pause);
  if (state === 'paused' || tournament.view.status === 'bagged') return toggle('clock/resume', t('clock.resume'), Play);
  return toggle(
    'clock/start',
    t('clock.start'),
    Play,
    tournament.view.players_needed > tournament.pending.newcomers.length,
  );
}
