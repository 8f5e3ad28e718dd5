import type { InputOf, OutcomeOf } from '#lib/api/send.ts';
import type { Format } from '#lib/format.ts';
import { WAITING, type Waiting } from '#lib/outbox/outbox.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import type { Money } from '#rules/core/units.ts';
import type { EarnedDraw } from '#rules/mystery/envelopes.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';
import type { FloorPlan } from './floor-plan.ts';
import PaperEnvelopeSheet from './PaperEnvelopeSheet.svelte';

/** A draw needs these things of the tournament that is on screen. */
interface Screen {
  readonly view: StaffView;
  readonly floor: FloorPlan;
  readonly format: Format;
  readonly sheets: Sheets;
  send(name: 'record-envelope', input: InputOf<'record-envelope'>): Promise<unknown>;
  send(name: 'open-envelope', input: InputOf<'open-envelope'>): Promise<OutcomeOf<'open-envelope'> | Waiting | null>;
  sendWithUndo(name: 'record-envelope', input: InputOf<'record-envelope'>): Promise<unknown>;
}

export function sealedAmountsOf({ envelopes }: StaffView): Money[] {
  return envelopes.filter(({ opened }) => !opened).map(({ amount }) => amount);
}

/** Says what becomes of an opened envelope that waits for this player's next bust, or with no name for anyone's. */
export function describeHeld(name: string | null, amount: string): string {
  return name === null ? t('mystery.held.for_anyone', { amount }) : t('mystery.held', { amount, name });
}

function waitingDrawFor({ mystery }: StaffView, owner_id: string): EarnedDraw | undefined {
  return mystery?.draws.find((draw) => draw.owner_id === owner_id);
}

function isOnPaper(view: StaffView, owner_id: string): boolean {
  return view.config.bounty?.uses_paper === true || waitingDrawFor(view, owner_id)?.is_on_paper === true;
}

/** Opens the envelopes of a winner who has all that are left. Paper ones are recorded from the smallest up. */
export async function openAll(tournament: Screen, draws: readonly EarnedDraw[]): Promise<void> {
  const { view } = tournament;
  const sealed = sealedAmountsOf(view);
  // The paper ones go first, since Felt's own draws could take their amounts.
  const on_paper = draws.filter(({ owner_id }) => isOnPaper(view, owner_id));
  for (const draw of new Set([...on_paper, ...draws])) {
    const which = { player_id: draw.player_ids[0] ?? '', owner_id: draw.owner_id };
    const outcome = on_paper.includes(draw)
      ? await tournament.send('record-envelope', { ...which, amount: sealed.pop() ?? 0 })
      : await tournament.send('open-envelope', which);
    if (outcome === null) return;
  }
}

/**
 * Has Felt draw an envelope and gives the outcome, or asks what a paper one held. It names the knockout, so that two
 * devices can't open two envelopes for one.
 */
export async function makeDraw(
  tournament: Screen,
  { owner_id, player_ids }: EarnedDraw,
): Promise<OutcomeOf<'open-envelope'> | null> {
  const { view, floor, format, sheets } = tournament;
  const draw = { player_id: player_ids[0] ?? '', owner_id };
  if (!isOnPaper(view, owner_id)) {
    const done = await tournament.send('open-envelope', draw);
    return done === WAITING ? null : done;
  }
  sheets.open(PaperEnvelopeSheet, {
    names: player_ids.map((id) => floor.player(id)?.name ?? ''),
    sealed: () => sealedAmountsOf(tournament.view),
    // A bust's answer can come before the view that lists its draw.
    isOver: () => tournament.view.seq > view.seq && !waitingDrawFor(tournament.view, owner_id),
    format,
    onpick: (amount: Money) => sheets.closeAfter(tournament.sendWithUndo('record-envelope', { ...draw, amount })),
  });
  return null;
}
