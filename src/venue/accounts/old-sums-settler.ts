import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import {
  addToTotals,
  describeSettled,
  settleOld,
  sumsSettledBy,
  type OldSum,
  type SettledTotals,
} from '../../rules/commands/accounts/settle-old.ts';
import { undoPostings } from '../../rules/commands/accounts/undo-postings.ts';
import { NOTHING_TO_UNDO } from '../../rules/commands/guards.ts';
import type { VenueContext, VenueDecision } from '../../rules/commands/venue/venue-action.ts';
import { present } from '../../rules/core/assert.ts';
import { message, type Message } from '../../rules/core/message.ts';
import { Refusal, refuse } from '../../rules/core/refusal.ts';
import type { OldSums } from '../../store/accounts/old-sums.ts';
import type { Journal } from '../../store/journal/journal.ts';
import type { VenueActions } from '../actions/venue-actions.ts';
import { inBatches } from '../core/in-batches.ts';
import type { WriteOrigin } from '../core/requests.ts';

const COMMAND = 'account/settle-old';
const STEP_COMMAND = 'account/settle-old/step';
const PLAYERS_IN_A_STEP = 10;

const NOTHING_TO_SETTLE = refuse('nothing_to_settle');

/** A step is one short transaction. It decides from the books as they are by then, and may find nothing left to do. */
interface Step {
  undoes?: string;
  decide: (context: VenueContext) => VenueDecision;
}

type Debtor = Pick<OldSum, 'player_id' | 'currency' | 'amount'>;

interface Run {
  origin: WriteOrigin;
  command: string;
  input: unknown;
  plan: () => Promise<Step[]>;
  /** This is the answer if no step finds anything to do. */
  nothing: Refusal;
}

interface OldSumsSettlerDeps {
  old_sums: OldSums;
  journal: Journal;
  accounts: AccountLookups;
  actions: VenueActions;
}

/**
 * Settles all that is older than a date. That may be thousands of nights, so it is done in steps, with the clocks' ticks
 * in between. The first step has the request's action id, which stands for them all. If the work is cut short, the same
 * request does the rest.
 */
export class OldSumsSettler {
  /** Runs take turns, since a device that tires of waiting sends its request again. */
  #last_run: Promise<unknown> = Promise.resolve();

  constructor(private readonly deps: OldSumsSettlerDeps) {}

  /** The debtors come with the largest sum first. */
  async preview(before_ms: number): Promise<SettledTotals & { debtors: Debtor[] }> {
    const totals: SettledTotals = { count: 0, totals: [] };
    const debtors = new Map<string, Debtor>();
    await this.#eachLot(before_ms, (read) => {
      const sums = read();
      addToTotals(totals, sums);
      for (const { player_id: id, currency, amount } of sums.filter(({ kind }) => kind === 'debt')) {
        const [player_id = id] = this.deps.accounts.idsOf(id);
        const key = `${currency} ${player_id}`;
        debtors.set(key, { player_id, currency, amount: amount + (debtors.get(key)?.amount ?? 0) });
      }
    });
    return { ...totals, debtors: [...debtors.values()].sort((a, b) => b.amount - a.amount) };
  }

  settle(origin: WriteOrigin, input: unknown, before_ms: number): Promise<Message | Refusal> {
    const plan = async (): Promise<Step[]> => {
      const steps: Step[] = [];
      await this.#eachLot(before_ms, (read) => {
        const player_ids = [...new Set(read().map(({ player_id }) => player_id))];
        for (let from = 0; from < player_ids.length; from += PLAYERS_IN_A_STEP) {
          const ids = player_ids.slice(from, from + PLAYERS_IN_A_STEP);
          const readOwn = (): OldSum[] => read().filter(({ player_id }) => ids.includes(player_id));
          steps.push({ decide: (context) => settleOld(readOwn(), context) });
        }
      });
      return steps;
    };
    return this.#inTurn({ origin, command: COMMAND, input, plan, nothing: NOTHING_TO_SETTLE });
  }

  /** Says whether an action settled old sums, or undid that. */
  owns(action_id: string): boolean {
    const action = this.deps.journal.findAnyAction(action_id);
    return action !== undefined && postingEventsIn(action).some(({ posting }) => posting.method === 'settled');
  }

  /** Undoes a settling, or takes back such an undo. A sum that has been paid in the meantime is not settled again. */
  undo(origin: WriteOrigin, action_id: string): Promise<Message | Refusal> {
    const stepFor = (undoes: string): Step => ({
      undoes,
      decide: (context) => {
        const each = postingEventsIn(this.#actionOf(undoes)).map((event) => undoPostings({ events: [event] }, context));
        const forbidden = each.find((one) => one instanceof Refusal && one.grounds === 'forbidden');
        return forbidden ?? each.flatMap((one) => (one instanceof Refusal ? [] : one));
      },
    });
    const plan = (): Promise<Step[]> => Promise.resolve(this.deps.old_sums.stepIdsOf(action_id).map(stepFor));
    return this.#inTurn({ origin, command: 'undo', input: action_id, plan, nothing: NOTHING_TO_UNDO });
  }

  /** Finds the latest settling that has not been undone. */
  async latest(): Promise<{ action_id: string; at_ms: number; text: Message } | null> {
    const action_id = this.deps.old_sums.actionIdsOf(COMMAND).find((id) => this.#isInForce(id));
    if (action_id === undefined) return null;
    return { action_id, at_ms: this.#actionOf(action_id).at_ms, text: await this.#describe(action_id) };
  }

  /** A lot is one tournament's sums, or one player's dues. `work` is given a function that reads them as they stand. */
  async #eachLot(before_ms: number, work: (read: () => OldSum[]) => void): Promise<void> {
    const { old_sums } = this.deps;
    const lots = [
      ...old_sums.tournamentIds(before_ms).map((id) => () => old_sums.inTournament(id, before_ms)),
      ...old_sums.owingDues().map((player_id) => () => old_sums.duesOf(player_id, before_ms)),
    ];
    await inBatches(lots, (batch) => {
      for (const read of batch) work(read);
    });
  }

  #inTurn(run: Run): Promise<Message | Refusal> {
    const outcome = this.#last_run.then(() => this.#run(run));
    this.#last_run = outcome.catch(() => undefined);
    return outcome;
  }

  async #run({ origin, command, input, plan, nothing }: Run): Promise<Message | Refusal> {
    const { old_sums, actions } = this.deps;
    const { action_id, operator_id } = origin;
    // Only a repeat of this very request gets an action back, and one that has been undone since must not start again.
    const first = actions.perform(origin, { command, input }, () => nothing);
    if (first instanceof Refusal && first !== nothing) return first;
    const steps = first === nothing || this.#isInForce(action_id) ? await plan() : [];
    let count = old_sums.stepIdsOf(action_id).length;
    const refusals: Refusal[] = [];
    await inBatches(steps, (batch) => {
      for (const { undoes, decide } of batch) {
        if (refusals.length > 0) continue;
        const outcome = actions.perform(
          count === 0 ? origin : { operator_id, action_id: `${action_id} ${count + 1}` },
          { command: count === 0 ? command : STEP_COMMAND, input, undoes },
          (context) => {
            const events = decide(context);
            return events instanceof Refusal || events.length > 0 ? events : nothing;
          },
        );
        if (!(outcome instanceof Refusal)) count += 1;
        else if (outcome !== nothing) refusals.push(outcome);
      }
    });
    return refusals[0] ?? (count === 0 ? nothing : this.#describe(action_id));
  }

  #actionOf(action_id: string): NonNullable<ReturnType<Journal['findAnyAction']>> {
    return present(this.deps.journal.findAnyAction(action_id), 'a step of a settling');
  }

  #isInForce(action_id: string): boolean {
    return postingEventsIn(this.#actionOf(action_id)).some(
      ({ type, posting }) => this.deps.accounts.isPostingStanding(posting.posting_id) === (type === 'accounts.posted'),
    );
  }

  /** The figures are read from the journal, so that a repeated request gets the same ones. */
  async #describe(action_id: string): Promise<Message> {
    const totals: SettledTotals = { count: 0, totals: [] };
    await inBatches(this.deps.old_sums.stepIdsOf(action_id), (ids) => {
      for (const id of ids)
        for (const { posting } of postingEventsIn(this.#actionOf(id))) addToTotals(totals, sumsSettledBy(posting));
    });
    const what = describeSettled(totals);
    const first = this.#actionOf(action_id);
    if (first.undoes === null) return what;
    const is_void = postingEventsIn(first).some(({ type }) => type === 'accounts.voided');
    return message(is_void ? 'venue_action.undone' : 'venue_action.put_back', { what });
  }
}
