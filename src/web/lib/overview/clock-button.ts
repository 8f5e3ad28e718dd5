import StartEarlySheet from '#lib/calendar/StartEarlySheet.svelte';
import DrawSheet from '#lib/seating/draws/DrawSheet.svelte';
import { drawRound } from '#lib/shootouts/staff/draw-round.ts';
import { clockToggleOf, type ClockToggle } from '#lib/tournament/clock-toggle.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import OutageSheet from './OutageSheet.svelte';

type ClockButton = Omit<ClockToggle, 'run'> & { run: () => unknown };

/** Returns the clock's main button. Where running the clock would settle a question unseen, it asks that first. */
export function clockButtonOf(tournament: TournamentClient, sheets: Sheets): ClockButton {
  const toggle = clockToggleOf(tournament);
  const { status, timing, balance, outage_since_ms } = tournament.view;
  if (toggle.command === 'clock/resume' && outage_since_ms !== null)
    return { ...toggle, run: () => sheets.open(OutageSheet, { since_ms: outage_since_ms }) };
  if (toggle.command !== 'clock/start' || status !== 'registering') return toggle;
  // The players need their seats before the clock starts, and the list of them has its own Start.
  if (tournament.view.shootout?.next_draw && timing !== 'scheduled')
    return { ...toggle, run: () => drawRound(tournament, sheets) };
  const start =
    balance?.kind === 'move' ? () => sheets.open(DrawSheet, { draw: 'even', start: toggle.run }) : toggle.run;
  return { ...toggle, run: timing === 'scheduled' ? () => sheets.open(StartEarlySheet, { start }) : start };
}
