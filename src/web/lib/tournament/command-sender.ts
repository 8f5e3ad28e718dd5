import { commandRequest, requestFor, type InputOf, type OutcomeOf } from '#lib/api/send.ts';
import type { Write } from '#lib/outbox/outbox-entry.ts';
import { WAITING, type Waiting } from '#lib/outbox/outbox.svelte.ts';
import { commandTitle } from '#lib/outbox/write-titles.ts';
import type { StaffSession } from '#lib/staff/session.svelte.ts';
import { saveEdit, type Edit, type Saved } from '#lib/stale-writes/save-edit.ts';
import { t } from '#lib/text/staff.ts';
import type { CommandName } from '#rules/commands/commands.ts';
import { playerIdsIn } from '#rules/core/late-taps.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { SeenValues } from '#rules/core/stale-writes.ts';
import { sum } from '#rules/core/sums.ts';
import { intendedSaleOf, priceOf } from '#rules/money/intended-sale.ts';
import { tapBasisOf } from '#rules/views/stale-writes/tap-bases.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';

/** These commands take only the fields that changed. */
const PARTIAL_COMMANDS: CommandName[] = ['configure', 'edit-payment'];
const MAX_NAMED = 3;

export interface CommandEdit<Name extends CommandName, Value> extends Edit<Value> {
  /** This is the rest of the command's input, such as which payment is meant. */
  rest?: Partial<InputOf<Name>>;
}

/** A newcomer is added to the venue just before their buy-in, under an id that this device has chosen. */
export interface Newcomer {
  id: string;
  name: string;
  is_unnamed?: boolean;
  /** The TD has seen that another player has this name, and means a second one. */
  has_namesake?: boolean;
}

export interface TapOptions {
  /** If this is not given, it is taken from the view that is on screen. */
  seen?: SeenValues;
  /** These are the names of players who are not in the tournament yet, by id. */
  names?: Record<string, string>;
  newcomer?: Newcomer;
  /** This says what the command is about, if it is not about players. */
  detail?: string;
  /** If the tap has to wait, the toast that says it has arrived offers an Undo. */
  offers_undo?: boolean;
}

/** The sender reads these things from the tournament's screen. */
interface Screen {
  view(): StaffView;
  isOffline(): boolean;
  boxTimeMs(): number;
  nameOf(player_id: string): string | undefined;
  placeOf(table_id: string, seat?: number): string;
}

function additionOf({ id, name, is_unnamed, has_namesake }: Newcomer): Write['first'] {
  if (is_unnamed) return requestFor('POST /players/unnamed', { body: { id } });
  return requestFor('POST /players', { body: { id, name }, seen: has_namesake ? undefined : { namesake_id: null } });
}

function moneyIn({ config, currency }: StaffView, name: CommandName, input: object): Write['money'] {
  if (name === 'side-pot/join') {
    const { name: pot_name, method = 'cash' } = input as InputOf<'side-pot/join'>;
    const price = config.side_pots.find((pot) => pot.name === pot_name)?.price ?? 0;
    return { price: { amount: price * playerIdsIn(input).length, currency }, method };
  }
  if (name === 'pay-deduction') {
    const { amount, method = 'cash' } = input as InputOf<'pay-deduction'>;
    return amount ? { price: { amount, currency }, method } : undefined;
  }
  const sale = intendedSaleOf(name, input);
  const { players, method = 'cash' } = name === 'settle' ? (input as InputOf<'settle'>) : {};
  const amount = sale ? priceOf(sale, config) : sum(players?.map((one) => (one.amount ?? 0) - (one.debts ?? 0)) ?? []);
  return amount > 0 ? { price: { amount, currency }, method: sale?.method ?? method } : undefined;
}

function stakesIn({ config }: StaffView, name: CommandName, input: object): Write['stakes'] {
  return intendedSaleOf(name, input)?.side_pots.flatMap(
    (pot) => config.side_pots.find((one) => one.name === pot.name) ?? [],
  );
}

/** Sends one tournament's commands, each with what this device saw, so that no other device's work is repeated or lost. */
export class CommandSender {
  #last_own_seq = 0;

  constructor(
    private readonly session: StaffSession,
    private readonly screen: Screen,
  ) {}

  async tap<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    { seen, names, newcomer, detail, offers_undo }: TapOptions,
  ): Promise<OutcomeOf<Name> | Refusal | Waiting> {
    const view = this.screen.view();
    // The values on a screen that lacks this device's own last tap are no guide, so the box goes by what it has missed.
    const is_current = !this.screen.isOffline() && !this.session.outbox.is_sending && view.seq >= this.#last_own_seq;
    const body = { ...input, seen: seen ?? (is_current ? tapBasisOf(name)?.(view, input).values : undefined) };
    const all_names = { ...this.#namesIn(input), ...names };
    const write = this.#writeOf(name, body, all_names);
    const answer = await this.session.enqueue<OutcomeOf<Name>>({
      ...write,
      detail: detail ?? write.detail,
      money: moneyIn(view, name, input),
      stakes: stakesIn(view, name, input),
      first: newcomer && additionOf(newcomer),
      tap: {
        command: name,
        seq: view.seq,
        at_ms: this.screen.boxTimeMs(),
        was_behind: !is_current,
        offers_undo,
        names: all_names,
      },
    });
    if (answer !== WAITING && !(answer instanceof Refusal)) this.#last_own_seq = answer.seq;
    return answer;
  }

  save<Name extends CommandName, Value extends object>(
    name: Name,
    edit: CommandEdit<Name, Value>,
  ): Promise<Saved<Value, OutcomeOf<Name>> | null> {
    return saveEdit(this.session, edit, {
      takes_changes: PARTIAL_COMMANDS.includes(name),
      write: (body) => this.session.enqueueEdit(this.#writeOf(name, { ...edit.rest, ...body })),
    });
  }

  #namesIn(input: object): Record<string, string> {
    return Object.fromEntries(playerIdsIn(input).map((id) => [id, this.screen.nameOf(id) ?? '']));
  }

  #writeOf(name: CommandName, body: object, names = this.#namesIn(body)): Write {
    const { id, name: tournament_name } = this.screen.view();
    const { table_id, seat } = body as { table_id?: string; seat?: number };
    const players = Object.values(names);
    const who = players.length > MAX_NAMED ? t('entries.player_count', { count: players.length }) : players.join(', ');
    return {
      title: name === 'bust' && intendedSaleOf(name, body) ? t('outbox.bust_and_rebuy') : commandTitle(name),
      detail: [who, table_id && this.screen.placeOf(table_id, seat)].filter(Boolean).join(' → '),
      request: commandRequest(id, name, body),
      tournament: { id, name: tournament_name },
    };
  }
}
