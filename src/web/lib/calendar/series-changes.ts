import type { ReplyTo } from '#lib/api/send.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { redoAction, runWithUndo, undoAction, type UndoableStep } from '#lib/ui/toasts/undo-toast.ts';
import type { SeriesPlan } from '#rules/library/series.ts';
import { CalendarFormat } from './calendar-format.ts';

export type Series = ReplyTo<'GET /series/{id}'>;
export type SeriesDate = Series['dates'][number];
export type DateChange = Pick<SeriesDate, 'is_skipped' | 'moved_to'>;

/** Makes the changes to one series, each with a toast that offers its undo. Each says whether it was made. */
export class SeriesChanges {
  constructor(
    private readonly id: string,
    private readonly session: StaffSession,
    private readonly toasts: Toasts,
  ) {}

  async save(seen: SeriesPlan, edited: SeriesPlan, is_undo = false): Promise<boolean> {
    const saved = await this.session.save('PUT /series/{id}', { id: this.id, seen, edited });
    if (!saved) return false;
    const { before, after } = saved;
    const reverse = (): Promise<boolean> => this.save(after, before, !is_undo);
    if (is_undo) this.toasts.show('info', t('series.as_it_was', { name: after.name }), [redoAction(reverse)]);
    else this.toasts.show('success', t('series.saved', { name: after.name }), [undoAction(reverse)]);
    return true;
  }

  end(name: string): Promise<boolean> {
    return runWithUndo(this.toasts, this.#ending(name), this.#resuming(name));
  }

  resume(name: string): Promise<boolean> {
    return runWithUndo(this.toasts, this.#resuming(name), this.#ending(name));
  }

  changeDate({ day, is_skipped, moved_to }: SeriesDate, to: DateChange): Promise<boolean> {
    const calendar = new CalendarFormat(this.session.venue);
    const describe = (change: DateChange): string => {
      const date = calendar.day(day);
      if (change.is_skipped) return t('series.date_skipped', { date });
      return change.moved_to
        ? t('series.date_moved', { date, start: calendar.localStart(change.moved_to) })
        : t('series.date_put_back', { date });
    };
    const titleOf = (change: DateChange): string => {
      const verb = change.is_skipped ? 'skip' : change.moved_to ? 'move' : 'put_back';
      return t(`series.waiting.${verb}`, { date: calendar.day(day) });
    };
    const step = (seen: DateChange, body: DateChange): UndoableStep => ({
      text: describe(body),
      run: () => this.session.write('PUT /series/{id}/dates/{day}', { id: this.id, day, seen, body }, titleOf(body)),
    });
    const from = { is_skipped, moved_to };
    return runWithUndo(this.toasts, step(from, to), step(to, from));
  }

  #ending(name: string): UndoableStep {
    return { text: t('series.ended', { name }), run: () => this.session.write('DELETE /series/{id}', { id: this.id }) };
  }

  #resuming(name: string): UndoableStep {
    const run = (): Promise<unknown> => this.session.write('POST /series/{id}/restore', { id: this.id });
    return { text: t('series.resumed', { name }), run };
  }
}
