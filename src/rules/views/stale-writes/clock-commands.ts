import type { CommandName } from '../../commands/commands.ts';

type ClockCommand = Extract<CommandName, `clock/${string}` | `hand-for-hand/${string}`>;

/** The compiler asks for each new command of the clock, or of hand-for-hand play, to be listed here. */
const CLOCK_COMMANDS: Record<ClockCommand, true> = {
  'clock/adjust': true,
  'clock/advance': true,
  'clock/catch-up': true,
  'clock/end-break': true,
  'clock/jump': true,
  'clock/pause': true,
  'clock/resume': true,
  'clock/rewind': true,
  'clock/set-time': true,
  'clock/start': true,
  'clock/warnings': true,
  'hand-for-hand/start': true,
  'hand-for-hand/stop': true,
  'hand-for-hand/table': true,
};

/** Says whether a command works the clock, and so rests on what was done to the clock before it. */
export function worksTheClock(name: string): boolean {
  return name in CLOCK_COMMANDS;
}
