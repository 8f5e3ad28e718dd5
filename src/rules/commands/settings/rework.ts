import { shareHeadsAlike } from '../../bounties/awards.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import type { BountyRules } from '../../entries/bounty-rules.ts';
import type { KnockoutChange } from '../../multi-day/day-slice.ts';
import { finalDayOf } from '../../multi-day/days.ts';
import { TournamentSettings } from '../../settings/config.ts';
import { eventOf, eventsOf, type Event } from '../../tournament/events.ts';
import { payingDayOf, type Lookups } from '../../tournament/lookups.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command } from '../command.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { changedSettings, settingsThatDiffer, decideSettingsChange, requireUnchangedSince } from './settings.ts';

/**
 * Puts earlier knockouts under new bounty rules. There is one change for each set of old rules, so that an undo can give
 * each bust its own rules back.
 */
function knockoutChanges({ field }: Tournament, to: BountyRules | null): KnockoutChange[] {
  const others = field.busts.filter(({ bounty_rules }) => !shareHeadsAlike(bounty_rules, to));
  return [...Map.groupBy(others, ({ bounty_rules }) => JSON.stringify(bounty_rules)).values()].map((busts) => ({
    action_ids: busts.map(({ action_id }) => action_id),
    from: busts[0]?.bounty_rules ?? null,
    to,
  }));
}

/** Reworks a tournament's knockouts, and records what the other days of its event are to do with theirs. */
function applyRulesToKnockouts(tournament: Tournament, to: BountyRules | null, lookups: Lookups): Event[] {
  const final = payingDayOf(tournament, lookups);
  const days = [final.id, ...(finalDayOf(final)?.flights.keys() ?? [])]
    .filter((id) => id !== tournament.id)
    .map((tournament_id) => ({ tournament_id, changes: knockoutChanges(lookups.findTournament(tournament_id), to) }))
    .filter(({ changes }) => changes.length > 0);
  return [
    ...knockoutChanges(tournament, to).map((change): Event => ({ type: 'field.bounty_rules_set', ...change })),
    ...(days.length > 0 ? [{ type: 'multi_day.knockouts_reworked', days } as const] : []),
  ];
}

function reversed<Change extends Pick<KnockoutChange, 'from' | 'to'>>(change: Change): Change {
  return { ...change, from: change.to, to: change.from };
}

export const reworkCommands = {
  rework: command({
    summary:
      'Change settings, and work out again the prizes already won. Given `bounty`, earlier knockouts follow it too',
    role: 'admin',
    input: TournamentSettings,
    decide(tournament, wanted, context) {
      const to = settingsThatDiffer(tournament, wanted);
      // The rules as they will stand name a unit, though those that were asked for may not.
      const { bounty } = { ...tournament.config, ...to };
      const knockouts = wanted.bounty === undefined ? [] : applyRulesToKnockouts(tournament, bounty, context);
      if (Object.keys(to).length + knockouts.length === 0) return refuse('nothing_changed.results');
      const decision = decideSettingsChange(tournament, to, context);
      return decision instanceof Refusal ? decision : [...decision, ...knockouts];
    },
    describe(action) {
      const settings = changedSettings(action);
      return settings.length > 0 ? message('feed.reworked_with_change', { settings }) : message('feed.reworked');
    },
    undo: {
      label: () => message('undo_label.rework'),
      decide(tournament, action, context) {
        const decision =
          requireUnchangedSince(tournament, action) ??
          decideSettingsChange(tournament, eventOf(action, 'tournament.configured').from, context);
        const knockouts = eventsOf(action, 'field.bounty_rules_set').map(reversed);
        const elsewhere = eventsOf(action, 'multi_day.knockouts_reworked').map((event) => ({
          ...event,
          days: event.days.map((day) => ({ ...day, changes: day.changes.map(reversed) })),
        }));
        return decision instanceof Refusal ? decision : [...decision, ...knockouts, ...elsewhere];
      },
    },
    reply: EMPTY_REPLY,
  }),
};
