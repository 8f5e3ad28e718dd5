import type { TournamentSettings } from './config.ts';

/**
 * These settings decide what each place wins. They are listed apart from the config so that the app can use them
 * without loading its schema.
 */
export const PRIZE_SETTINGS: readonly (keyof TournamentSettings)[] = [
  'payouts',
  'guarantee',
  'guarantee_covers',
  'added_money',
  'kept_by_house',
  'deductions',
  'flights',
];
