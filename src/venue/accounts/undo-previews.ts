import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import { describePosting } from '../../rules/commands/accounts/describe-posting.ts';
import { NOTHING_TO_UNDO } from '../../rules/commands/guards.ts';
import { sentences } from '../../rules/core/message.ts';
import { notFound, type Refusal } from '../../rules/core/refusal.ts';
import { tillLabel } from '../../rules/tills/till-names.ts';
import { paidFor, tillChangesOf, type UndoPreview } from '../../rules/views/accounts/undo-preview.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { TillNames } from '../../store/tills/till-names.ts';
import type { Time } from '../core/system-services.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';

/** Within this time an undo mends a slip that the cashier still has in mind. */
const RECENT_MS = 5 * 60_000;

interface UndoPreviewsDeps {
  journal: Journal;
  till_names: TillNames;
  accounts: AccountLookups;
  players: Players;
  settings: Settings;
  time: Time;
}

/** Says what the undo of a payment into or out of an account would do to the money that was taken at the time. */
export class UndoPreviews {
  constructor(private readonly deps: UndoPreviewsDeps) {}

  of(action_id: string): UndoPreview | Refusal {
    const { journal, till_names, accounts, players, settings, time } = this.deps;
    const action = journal.findAnyAction(action_id);
    if (!action) return notFound('action');
    const events = postingEventsIn(action).filter(
      ({ type, posting }) => accounts.isPostingStanding(posting.posting_id) === (type === 'accounts.posted'),
    );
    if (events.length === 0) return NOTHING_TO_UNDO;
    const postings = events.map(({ posting }) => posting);
    const changes = tillChangesOf(events, (till_id) => {
      const till = till_names.of(till_id);
      return till && settings.translate(tillLabel(till));
    });
    return {
      text: settings.translate(
        sentences(...postings.map((one) => describePosting(one, players.nameOf(one.player_id) ?? ''))),
      ),
      at_ms: this.#firstRecordedMs(action),
      paid_for: paidFor(postings),
      changes,
      needs_confirmation: changes.length > 0 && time.now().at_ms - action.at_ms > RECENT_MS,
    };
  }

  #firstRecordedMs({ at_ms, undoes }: { at_ms: number; undoes?: string | null }): number {
    const undone = undoes ? this.deps.journal.findAnyAction(undoes) : undefined;
    return undone ? this.#firstRecordedMs(undone) : at_ms;
  }
}
