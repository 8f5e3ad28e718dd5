import type { ReplyTo } from '#lib/api/send.ts';
import type { StartChoice } from '#lib/calendar/start-choice.svelte.ts';
import type { DaysChoice } from '#lib/multi-day/setup/days-choice.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import type { Day } from '#rules/calendar/days.ts';
import type { Setup } from '#rules/settings/config.ts';

/** The form that sets up a night offers these, and keeps clear of what is in use. */
export interface SetupChoices {
  templates: ReplyTo<'GET /templates'>['items'];
  layouts: ReplyTo<'GET /blueprints'>['items'];
  in_use: ReplyTo<'GET /tables-in-use'>['items'];
  business_day: ReplyTo<'GET /venue/business-day'>;
}

/** The form can be filled from an earlier night, or from a series as it stands, in place of a template. */
export interface EarlierSetup {
  title: string;
  detail?: string;
  name: string;
  /** If the name has this day's weekday in it, that becomes the new night's weekday. */
  day: Day;
  config: Setup;
}

export interface Draft {
  name: string;
  setup: Setup;
  start: StartChoice;
  /** An event of several days has these in place of `start`. */
  days: DaysChoice | null;
  /** The tables are those that the template would give. */
  has_usual_tables: boolean;
  currency: string;
}

export async function readSetupChoices(session: StaffSession): Promise<SetupChoices | null> {
  const [templates, layouts, in_use, business_day] = await Promise.all([
    session.read('GET /templates'),
    session.read('GET /blueprints'),
    session.read('GET /tables-in-use'),
    session.read('GET /venue/business-day'),
  ]);
  if (!templates || !layouts || !in_use || !business_day) return null;
  return { templates: templates.items, layouts: layouts.items, in_use: in_use.items, business_day };
}
