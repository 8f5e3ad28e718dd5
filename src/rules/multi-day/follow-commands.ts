/** A final day journals each sale in a flight under this command, so the staff's recent activity leaves it out. */
export const FOLLOW_TAKINGS_COMMAND = 'event/follow-takings';
