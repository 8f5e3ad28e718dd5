import { redoAction, undoAction } from '#lib/ui/toasts/undo-toast.ts';
import type { CommandSender } from './command-sender.ts';
import type { OutcomeOf } from '#lib/api/send.ts';
import { WAITING, type Waiting } from '#lib/outbox/outbox.svelte.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { Toasts, ToastAction } from '#lib/ui/toasts/toasts.svelte.ts';
import { Refusal, StaleWrite } from '#rules/core/refusal.ts';
import type { ActionPart } from '#rules/commands/command.ts';
import type { StaffFeed } from './staff-feed.svelte.ts';
import type { FetchPreview, Previews } from './previews.ts';

/** Undoes and redoes the actions of one tournament. */
export class UndoSender {
  constructor(
    private readonly feed: StaffFeed,
    private readonly session: StaffSession,
    private readonly toasts: Toasts,
    private readonly commands: CommandSender,
    private readonly previews: Previews,
  ) {}

  /** Makes a toast's Undo or Redo, which goes stale if another device gets there first. */
  toastAction(button: typeof undoAction, action_id: string): ToastAction {
    const whyStale = (): string | undefined => {
      const line = this.feed.activity.reversalOf(action_id);
      return line && t('shell.undone_elsewhere', { name: line.operator_name ?? '', text: line.text });
    };
    return { ...button(() => this.undo(action_id)), whyStale };
  }

  /**
   * Undoes an action at once, unless that touches several players or takes money back, or `must_ask` is set. Then the TD
   * sees a preview first.
   */
  async undo(action_id: string, part?: ActionPart, { must_ask = false } = {}): Promise<boolean> {
    const body = { action_id, ...part };
    const detail = this.feed.activity.lines.find((line) => line.action_id === action_id)?.undo_label ?? undefined;
    let done: OutcomeOf<'undo'> | Refusal | Waiting | null;
    done = must_ask ? null : await this.commands.tap('undo', body, { detail, seen: { needs_confirmation: false } });
    if (must_ask || (done instanceof StaleWrite && done.current.needs_confirmation)) {
      const fetchPreview: FetchPreview = () =>
        this.session.ask('POST /tournaments/{id}/undo/preview', { id: this.feed.id, body });
      const preview = await fetchPreview();
      const answer =
        preview && (await this.previews.confirm({ kind: preview.is_redo ? 'redo' : 'undo', preview }, fetchPreview));
      done = answer && (await this.commands.tap('undo', { ...body, ...answer }, { detail }));
    }
    if (done instanceof Refusal) done = this.session.showRefusal(done);
    if (!done || done === WAITING) return done !== null;
    const { text, is_redo, action_id: undo_id } = done;
    this.toasts.show('info', text, [this.toastAction(is_redo ? undoAction : redoAction, undo_id)]);
    return true;
  }
}
