import { commandRequest, type InputOf, type ReplyTo } from '#lib/api/send.ts';
import type { Format } from '#lib/format.ts';
import { WAITING } from '#lib/outbox/outbox.svelte.ts';
import { commandTitle } from '#lib/outbox/write-titles.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { isSameOutcome, type PreviewQuestion } from '#lib/tournament/preview-question.ts';
import PreviewSheet from '#lib/tournament/PreviewSheet.svelte';
import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { redoAction, undoAction } from '#lib/ui/toasts/undo-toast.ts';
import { t } from '#lib/text/staff.ts';
import type { LocalTime } from '#rules/calendar/schedule.ts';
import type { CommandName } from '#rules/commands/commands.ts';
import { Refusal } from '#rules/core/refusal.ts';

export type EventPage = ReplyTo<'GET /multi-day-events/{id}'>;
export type EventDay = EventPage['days'][number];
type Day = Pick<EventDay, 'id' | 'name'>;

/** Makes the changes that an event's page offers, each with a toast that offers its undo. Each says whether it was made. */
export class EventChanges {
  constructor(
    private readonly session: StaffSession,
    private readonly toasts: Toasts,
    private readonly sheets: Sheets,
  ) {}

  async addFlight({ id }: EventPage, name: string, start: LocalTime | null): Promise<boolean> {
    const body = { name, starts_at_local: start ?? undefined };
    const added = await this.session.write('POST /multi-day-events/{id}/flights', { id, body });
    if (!added) return false;
    const cancel = (): Promise<boolean> => this.#send({ id: added.id, name }, 'cancel', {});
    this.toasts.show('success', t('multi_day.flight_added', { name }), [undoAction(cancel)]);
    return true;
  }

  /** Shows the refunds first, and again if another device has changed them by the time that the TD agrees. */
  async cancelFlight(day: EventDay, format: Format): Promise<boolean> {
    const name = day.flight_name ?? '';
    const title = t('multi_day.cancel_flight_question', { name });
    let agreed: PreviewQuestion['preview'] | null = null;
    let input: InputOf<'cancel'> | null = {};
    while (input) {
      const preview = await this.session.ask('POST /tournaments/{id}/cancel/preview', { id: day.id });
      if (!preview) return false;
      if (preview.players.length === 0 || (agreed && isSameOutcome(preview, agreed)))
        return this.#send({ id: day.id, name }, 'cancel', input);
      const question = { kind: 'cancel', preview, status: day.status, has_changed: agreed !== null } as const;
      input = await new Promise((onanswer) => this.sheets.open(PreviewSheet, { ...question, title, format, onanswer }));
      agreed = preview;
    }
    return false;
  }

  async #send<Name extends CommandName>(day: Day, name: Name, input: InputOf<Name>, is_undo = false): Promise<boolean> {
    const write = { title: commandTitle(name), detail: day.name, request: commandRequest(day.id, name, input) };
    const done = await this.session.enqueue<{ text: string; action_id: string }>(write);
    if (done === WAITING) return true;
    if (done instanceof Refusal) return Boolean(this.session.showRefusal(done));
    void this.session.checkRevision();
    const reverse = (): Promise<boolean> => this.#send(day, 'undo', { action_id: done.action_id }, !is_undo);
    this.toasts.show(is_undo ? 'info' : 'success', t('multi_day.done_on', { name: day.name, text: done.text }), [
      (is_undo ? redoAction : undoAction)(reverse),
    ]);
    return true;
  }
}
