import type { CommandName } from '#rules/commands/commands.ts';
import { playerIdsIn } from '#rules/core/late-taps.ts';
import { worksTheClock } from '#rules/views/stale-writes/clock-commands.ts';
import type { OutboxEntry } from './outbox-entry.ts';

/** These commands put a player in or out. Nothing later rests on any other command about a player. */
const IN_OR_OUT: CommandName[] = ['buy-in', 'buy-in-many', 're-entry', 'rebuy', 'bust', 'forfeit', 'report/accept'];

/** Lists what an entry is about: its players, or its tournament's clock. */
function subjectsOf({ tap, request, tournament }: OutboxEntry): string[] {
  if (!tap || !tournament) return [];
  const subjects = worksTheClock(tap.command) ? ['clock'] : playerIdsIn(request.body);
  return subjects.map((subject) => `${tournament.id} ${subject}`);
}

function subjectsChangedBy(entry: OutboxEntry): string[] {
  const is_in_or_out = IN_OR_OUT.some((command) => command === entry.tap?.command);
  return subjectsOf(entry).filter((subject) => is_in_or_out || subject.endsWith(' clock'));
}

/**
 * Picks out the later entries that rest on a refused or dropped one, directly or through each other. A rebuy that was tapped after
 * a bust would mean something else without it.
 */
export function dependantsOf(refused: OutboxEntry, entries: OutboxEntry[]): OutboxEntry[] {
  const subjects = subjectsChangedBy(refused);
  return entries.filter((entry) => {
    const depends =
      entry.made_at_ms > refused.made_at_ms && subjectsOf(entry).some((subject) => subjects.includes(subject));
    if (depends) subjects.push(...subjectsChangedBy(entry));
    return depends;
  });
}
