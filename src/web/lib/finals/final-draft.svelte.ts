import type { SeasonView } from '#lib/leagues/season.ts';
import type { Chips } from '#rules/core/units.ts';
import { invitationsOf, isInContention, type Invitation } from '#rules/finals/invitations.ts';
import { firstChoices, type NewFinal } from '#rules/finals/new-final.ts';
import { qualifiersIn } from '#rules/finals/qualifiers.ts';
import { DEFAULT_STACK_FORMULA, type StackScale } from '#rules/finals/stacks.ts';

/** A final for a season that has named no number of finalists is one table. */
const USUAL_FINALISTS = 9;

/** The standings have each player under their present id. */
const AS_LISTED = { idsOf: (id: string) => [id], isErased: () => false };

/** Holds who a final would invite and with what stacks, while the TD sets it up. It runs the same rules as the box. */
export class FinalDraft {
  finalists: number;
  stack_formula: string = $state(DEFAULT_STACK_FORMULA);
  picked_ids: string[] = $state([]);
  readonly edited_stacks: Record<string, Chips | undefined> = $state({});

  constructor(
    private readonly season: () => SeasonView,
    private readonly scale: () => StackScale,
  ) {
    const { rules, table } = season();
    this.finalists = $state(rules.finalists ?? Math.min(USUAL_FINALISTS, qualifiersIn(table).length));
  }

  get input(): Pick<NewFinal, 'finalists' | 'stack_formula' | 'stacks' | 'picked_ids'> {
    const stacks = Object.entries(this.edited_stacks).flatMap(([player_id, chips]) =>
      chips === undefined ? [] : [{ player_id, chips }],
    );
    const picked_ids = this.picked_ids.filter((id) => this.tied.some(({ player_id }) => player_id === id));
    return { finalists: this.finalists, stack_formula: this.stack_formula, stacks, picked_ids };
  }

  /** These are the players who are invited, or may be once a tie is settled. */
  get contenders(): Invitation[] {
    return this.#invitations(this.input).filter(isInContention);
  }

  /** These players are level at the cut, whoever has been picked. */
  get tied(): Invitation[] {
    return this.#invitations({ stacks: [], picked_ids: [] }).filter(({ status }) => status === 'tied');
  }

  get tied_places(): number {
    return this.finalists - ((this.tied[0]?.qualifier?.rank ?? 1) - 1);
  }

  togglePick(player_id: string): void {
    const others = this.input.picked_ids.filter((id) => id !== player_id);
    // A pick past the open places takes that of the earliest.
    this.picked_ids = this.picked_ids.includes(player_id) ? others : [...others, player_id].slice(-this.tied_places);
  }

  nameOf({ player_id }: Invitation): string {
    return this.season().table.rows.find((row) => row.player_id === player_id)?.name ?? '';
  }

  #invitations(choices: Pick<NewFinal, 'stacks' | 'picked_ids'>): Invitation[] {
    const { finalists: places, stack_formula } = this;
    const terms = { places, stack_formula, qualifiers: qualifiersIn(this.season().table) };
    return invitationsOf({ terms, choices: firstChoices(choices) }, this.scale(), AS_LISTED);
  }
}
