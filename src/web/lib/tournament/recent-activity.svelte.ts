import { connection, READ_AGAIN_MS } from '#lib/api/connection.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { FOLLOW_TAKINGS_COMMAND } from '#rules/multi-day/follow-commands.ts';
import { PLAYERS_OWN_ACTIONS } from '#rules/sign-ups/sign-ups.ts';
import { REPORTING_ACTIONS } from '#rules/table-reports/reporting-actions.ts';
import type { ActivityLine } from '#rules/views/activity/activity.ts';

const PAGE_SIZE = 50;

/** Marks an older line as undone or redone, if the newer line did that to it. */
function updatedBy(old: ActivityLine, { undoes, undoes_all, original }: ActivityLine): ActivityLine {
  if (old.action_id === undoes && undoes_all) return { ...old, undone: true };
  return old.action_id === original?.action_id ? { ...old, undone: original.undone } : old;
}

/** Finds the action at the start of a chain of undos. */
function firstActionOf({ original, undoes, action_id }: ActivityLine): string {
  return original?.action_id ?? undoes ?? action_id;
}

function isEarlierCount(old: ActivityLine, { command, operator_id }: ActivityLine): boolean {
  return command === 'count-chips' && old.command === command && old.operator_id === operator_id;
}

/** Holds the latest part of a tournament's activity feed, newest first. */
export class RecentActivity {
  lines: ActivityLine[] = $state.raw([]);
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly tournament_id: string,
    private readonly session: StaffSession,
  ) {}

  /**
   * Finds an operator's last action that can be undone. It is null once they have undone something, so that a double
   * tap can't undo two things.
   */
  lastUndoableBy(operator_id: string): ActivityLine | null {
    const last = this.lines.find((line) => line.operator_id === operator_id && (line.undo_label ?? line.undoes));
    return last?.undo_label && !last.undone && !last.undoes ? last : null;
  }

  /** Finds the latest line that has reversed all or part of an action, which may itself be an undo or a redo. */
  reversalOf(action_id: string): ActivityLine | undefined {
    const own = this.lines.find((line) => line.action_id === action_id);
    const first_id = own ? firstActionOf(own) : action_id;
    return this.lines.find((line) => line.undoes && line.seq > (own?.seq ?? 0) && firstActionOf(line) === first_id);
  }

  /**
   * Players' own sign-ups, reports and the sales in a final day's flights are left out, or a flood of them would bury
   * the staff's lines and their Undo. Chip counts come in floods too, so only each operator's last is kept.
   */
  add(line: ActivityLine): void {
    if ([...PLAYERS_OWN_ACTIONS, ...REPORTING_ACTIONS, FOLLOW_TAKINGS_COMMAND].includes(line.command)) return;
    const older = this.lines.filter((old) => old.seq < line.seq && !isEarlierCount(old, line));
    this.lines = [line, ...older.map((old) => updatedBy(old, line))];
  }

  async reload(): Promise<void> {
    const page = await this.#readLatest();
    clearTimeout(this.#retry);
    if (!page && connection.is_down) this.#retry = setTimeout(() => void this.reload(), READ_AGAIN_MS);
    if (!page) return;
    // Lines that came over the socket while the page was on its way are newer than it.
    const newer = this.lines.filter(({ seq }) => seq > (page[0]?.seq ?? 0)).reverse();
    this.lines = page;
    for (const line of newer) this.add(line);
  }

  /** Counts may fill the whole page, so where there are any, the lines behind them are read as well. */
  async #readLatest(): Promise<ActivityLine[] | undefined> {
    const read = async (counts?: 'hide'): Promise<ActivityLine[] | undefined> => {
      const query = { limit: PAGE_SIZE, without: 'players', takings: 'hide', counts };
      return (await this.session.read('GET /tournaments/{id}/activity', { id: this.tournament_id, query }))?.items;
    };
    const latest = await read();
    if (!latest?.some(({ command }) => command === 'count-chips')) return latest;
    const oldest_seq = latest.at(-1)?.seq ?? 0;
    const behind = (await read('hide'))?.filter(({ seq }) => seq < oldest_seq) ?? [];
    const kept = latest.filter((old, index) => !latest.slice(0, index).some((line) => isEarlierCount(old, line)));
    return [...kept, ...behind];
  }
}
