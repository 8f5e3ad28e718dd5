/** Tables and players take these actions themselves. They change nothing in play, so the recent activity leaves them out. */
export const REPORTING_ACTIONS: readonly string[] = ['report/make', 'report/withdraw'];
