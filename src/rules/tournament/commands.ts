import { bustCommands } from './commands/bust.ts';
import { buyInCommands } from './commands/buy-in.ts';
import { cancelCommands } from './commands/cancel.ts';
import { clockRunningCommands } from './commands/clock-running.ts';
import { clockSettingCommands } from './commands/clock-setting.ts';
import { moveCommands } from './commands/move.ts';
import { settingsCommands } from './commands/settings.ts';
import { tableCommands } from './commands/tables.ts';
import { undoCommand } from './commands/undo.ts';

const families = {
  ...clockRunningCommands,
  ...clockSettingCommands,
  ...buyInCommands,
  ...bustCommands,
  ...moveCommands,
  ...tableCommands,
  ...settingsCommands,
  ...cancelCommands,
};

/** Every order that a tournament takes, by the name in its route. */
export const COMMANDS = { ...families, undo: undoCommand(families) };
export type Commands = typeof COMMANDS;
export type CommandName = keyof Commands;
