import { DAY_MS } from './durations.ts';

// Money, chips and points
/** No single amount is larger than this, so a full field's total stays below 2^53, where integers stop being exact. */
export const MAX_MONEY = 10_000_000_000;
export const MAX_CHIPS = 100_000_000_000;
export const MAX_POINTS = 1_000_000;
export const MAX_PAYMENTS = 100_000;

// The field and the floor
export const MAX_PLAYERS = 20_000;
/** One action can name at most this many players. */
export const MAX_BATCH = 1_000;
export const MAX_TABLES = 2_500;
export const MIN_SEATS = 2;
export const MAX_SEATS = 10;
export const MAX_KEPT_APART = 20;
export const MAX_FLIGHTS = 30;
export const MAX_FLIGHT_NAME_LENGTH = 24;

// Sign-ups
export const MAX_SIGN_UP_CAP = 1_000;
export const MAX_SIGN_UPS = 2_000;
/** Anyone with the link can type this many names more than the cap. That bounds what strangers can add to the journal. */
export const TYPED_SIGN_UPS_PAST_CAP = 200;
/** A player can sign up for one tournament this often by their link, withdrawing in between. */
export const MAX_SIGN_UPS_BY_LINK = 10;
/** Each line of a pasted chat is looked up among the players, on the clocks' thread. */
export const MAX_CHAT_CHARACTERS = 20_000;

// Reports from the tables
/** This many reports of one kind, about one player, can wait from one link or phone. */
export const MAX_WAITING_REPORTS_A_SOURCE = 12;
/** This many of one kind can wait from all the tables, and as many again from personal links and from other phones. */
export const MAX_WAITING_REPORTS = 200;

// Reports with no sign-in
/** These bound what those who have not signed in can add to a tournament's journal. A long day at one table needs a few hundred. */
export const MAX_REPORTS_A_LINK = 2_000;
export const MAX_OWN_REPORTS = 50;

// The structure
export const MAX_LEVELS = 500;
export const MAX_LEVEL_SECONDS = 24 * 60 * 60;
export const MAX_DENOMINATIONS = 20;
export const MAX_WARNINGS = 10;
export const MAX_PASTED_CHARACTERS = 100_000;

// Prizes and deals
export const MAX_TICKET_DAYS = 3660;
export const MAX_EXTRA_PRIZES = 20;
export const MAX_BRACKETS = 50;
export const MAX_PAID_PLACES = 3_000;
export const MAX_DEDUCTIONS = 10;
export const MAX_DEAL_PLAYERS = 500;
export const MAX_SIDE_POTS = 6;

// Penalties
/** One tournament can hold this many, with its warnings. */
export const MAX_PENALTIES = 500;
export const MAX_PENALTY_LENGTHS = { hands: 100, rounds: 10, minutes: 240 } as const;

// The screens
/** One tournament can have this many announcements up. They take turns on a TV, so more would each be seen too seldom. */
export const MAX_ANNOUNCEMENTS = 5;
/** One tournament can have this many called clocks running, which is as many as a TV can show at once. */
export const MAX_CALLED_CLOCKS = 4;

// What people type
export const MAX_NAME_LENGTH = 80;
/** A write can say that it waited on its device for up to a year. */
export const MAX_WAIT_MS = 365 * DAY_MS;
/** A SEPA code allows this many characters for the holder of a bank account. */
export const MAX_HOLDER_LENGTH = 70;
export const MAX_LINK_LENGTH = 300;
export const MAX_GAME_NAME_LENGTH = 24;
export const MAX_HAND_TEXT_LENGTH = 30;
export const MAX_NOTE_LENGTH = 200;
export const MAX_ANNOUNCEMENT_LENGTH = 140;
export const MAX_CONTACT_LENGTH = 254;
export const MAX_PLAYER_NOTES_LENGTH = 2_000;
export const MIN_PIN_DIGITS = 4;
export const MAX_PIN_DIGITS = 8;

// Points formulas
export const MAX_FORMULA_LENGTH = 4_000;
/** Brackets can be nested this deep. */
export const MAX_FORMULA_DEPTH = 50;
/** Operations can be nested this deep. Each term of a long sum is nested in the next, so this limit is the larger. */
export const MAX_FORMULA_NESTING = 300;
export const MAX_FORMULA_LIST = 2_000;
export const MAX_FORMULA_VARIABLES = 200;

// Notifications
export const MAX_PHONES_A_LINK = 4;
export const MAX_FOLLOWERS_A_PLAYER = 20;
export const MAX_PUSH_SUBSCRIPTIONS_A_TOURNAMENT = 2000;
export const MAX_PUSH_SUBSCRIPTIONS = 10_000;
export const MAX_PUSH_CHANGES_A_SECOND = 10;

// Reports
/** A business day has the date on which it begins, so it must begin by noon. */
export const LATEST_DAY_END_HOUR = 12;
/** A report's workbook is made in memory, with a row for each money line. A busy room has this many in about three years. */
export const MAX_WORKBOOK_LINES = 100_000;

// Files
export const MAX_LOGO_BYTES = 1024 * 1024;
export const MAX_SAVE_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_IMPORT_BYTES = 5 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 20_000;
export const MAX_IMPORT_COLUMNS = 200;
/** One name can appear this often in one list. More than that means that the wrong column was taken for the name. */
export const MAX_IMPORT_NAMESAKES = 100;
/** A spreadsheet of past results is imported in one transaction, so these limits keep that short. */
export const MAX_PAST_RESULTS = 25_000;
export const MAX_PAST_NIGHTS = 1_000;
export const MAX_PAST_NAMES = 5_000;
/** A grid may have a column for each player. */
export const MAX_RESULTS_COLUMNS = 2_500;
export const EARLIEST_RESULTS_YEAR = 1970;
/** A workbook can be this large once it is unzipped. */
export const MAX_WORKBOOK_BYTES = 60 * 1024 * 1024;
export const MAX_WORKBOOK_CELLS = 5_000_000;

/** A search of the accounts may be a whole line of a bank statement. */
export const MAX_SEARCH_LENGTH = 500;

export const MAX_SERIES = 50;
/** A date of a series can be moved or skipped this far ahead. */
export const MAX_DAYS_AHEAD = 731;
