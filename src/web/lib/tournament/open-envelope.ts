import type { InputOf, OutcomeOf } from '#lib/api/send.ts';
import type { Format } from '#lib/format.ts';
import { WAITING, type Waiting } from '#lib/outbox/outbox.svelte.ts';
import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import type { Money } from '#rules/core/units.ts';
import type { Draw } from '#rules/mystery/envelopes.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';
import type { FloorPlan } from './floor-plan.ts';
import PaperEnvelopeSheet from './PaperEnvelopeSheet.svelte';

/** A draw needs these things of the tournament that is on screen. */
interface Screen {
  readonly view: StaffView;
  readonly floor: FloorPlan;
  readonly format: Format;
  readonly sheets: Sheets;
  send(name: 'open-envelope', input: InputOf<'open-envelope'>): Promise<OutcomeOf<'open-envelope'> | Waiting | null>;
  sendWithUndo(name: 'record-envelope', input: InputOf<'record-envelope'>): Promise<unknown>;
}

export function sealedAmountsOf({ envelopes }: StaffView): Money[] {
  return envelopes.filter(({ opened }) => !opened).map(({ amount }) => amount);
}

/**
 * Has Felt draw an envelope and gives the outcome, or asks what a paper one held. It names the knockout, so that two
 * devices can't open two envelopes for one.
 */
export async function makeDraw(
  tournament: Screen,
  { owner_id, player_ids }: Draw,
): Promise<OutcomeOf<'open-envelope'> | null> {
  const { view, floor, format, sheets } = tournament;
  const draw = { player_id: player_ids[0] ?? '', owner_id };
  if (!view.config.bounty?.uses_paper) {
    const done = await tournament.send('open-envelope', draw);
    return done === WAITING ? null : done;
  }
  sheets.open(PaperEnvelopeSheet, {
    names: player_ids.map((id) => floor.player(id)?.name ?? ''),
    sealed: () => sealedAmountsOf(tournament.view),
    format,
    onpick: (amount: Money) => sheets.closeAfter(tournament.sendWithUndo('record-envelope', { ...draw, amount })),
  });
  return null;
}
