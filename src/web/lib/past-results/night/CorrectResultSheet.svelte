<script lang="ts">
  import { untrack } from 'svelte';
  import { recordWrite } from '#lib/outbox/write-titles.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { saveEdit, type Saved } from '#lib/stale-writes/save-edit.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { amountIn, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';
  import { MAX_PLAYERS } from '#rules/core/limits.ts';
  import { FIGURES } from '#rules/past-results/columns.ts';
  import type { PastFigures, PastResult } from '#rules/past-results/past-night.ts';
  import type { PastNightView } from '#rules/views/past-results/past-night-view.ts';
  import type { StaffView } from '#rules/views/tournament/staff-view.ts';
  import PlayerChoices from '../PlayerChoices.svelte';
  import { nullIfEmpty, SIGNED_POINTS } from './figure-parsers.ts';

  interface Props {
    view: StaffView;
    night: PastNightView;
    /** With no result given, the sheet adds one. */
    result?: PastNightView['results'][number];
  }

  let { view, night, result }: Props = $props();

  const NO_FIGURES: PastFigures = {
    place: null,
    prize: null,
    bounty_won: null,
    knockouts: null,
    points: null,
    paid: null,
  };

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();

  const money = nullIfEmpty(amountIn(untrack(() => view.currency)));
  const parsers = {
    place: nullIfEmpty(wholeNumber(1, MAX_PLAYERS)),
    points: nullIfEmpty(SIGNED_POINTS),
    knockouts: nullIfEmpty(wholeNumber(0, MAX_PLAYERS)),
    prize: money,
    bounty_won: money,
    paid: money,
  };
  const before = untrack((): PastResult | null => {
    if (!result) return null;
    const { player_id, place, prize, bounty_won, knockouts, listed_points: points, paid } = result;
    return { player_id, place, prize, bounty_won, knockouts, points, paid };
  });
  const figures: PastFigures = $state({ ...NO_FIGURES, ...before });
  let player = $state(untrack(() => result && { id: result.player_id, name: result.name }));
  let is_choosing = $state(before === null);

  /** If another device has corrected other figures of the result, both corrections stand. */
  function correct(
    seen: PastResult | null,
    to: PastResult | null,
  ): Promise<Saved<{ result: PastResult | null }, unknown> | null> {
    const player_id = (seen ?? to)?.player_id ?? '';
    return saveEdit(
      session,
      { seen: { result: seen }, edited: { result: to } },
      {
        takes_changes: false,
        write: (body) => {
          const request = {
            method: 'POST',
            path: `/tournaments/${view.id}/past-results`,
            body: { ...body, player_id },
          };
          return session.enqueueEdit(recordWrite(request, player?.name));
        },
      },
    );
  }

  function save(after: PastResult | null): Promise<void> {
    // Each step takes back what the last one replaced, which may include another device's figures.
    let [from, to] = [before, after];
    async function run(): Promise<unknown> {
      const saved = await correct(from, to);
      if (saved) [from, to] = [saved.after.result, saved.before.result];
      void session.checkRevision();
      return saved;
    }
    const text = after ? t('past_night.saved') : t('past_night.result_removed');
    return sheets.closeAfter(runWithUndo(toasts, { text, run }, { text: t('past_night.put_back'), run }));
  }
</script>

{#if is_choosing || !player}
  <Sheet title={t('past_night.whose_result')} tall is_edited={false}>
    <PlayerChoices
      chosen_id={player?.id}
      onchoose={({ id, name }: { id: string; name: string }) => ([player, is_choosing] = [{ id, name }, false])}
    />
  </Sheet>
{:else}
  {const player_id = $derived(player.id)}
  <Sheet title={player.name}>
    <Form action={t('ui.save')} onsubmit={() => save({ ...figures, player_id })}>
      <p class="small muted">{t('past_night.empty_is_unknown')}</p>
      <div class="columns" style:--column="120px">
        {#each FIGURES.filter((figure) => figure !== 'points' || !night.is_scored_by_formula) as figure (figure)}
          <ParsedField
            label={t(`results_import.column.${figure}`)}
            parser={parsers[figure]}
            bind:value={figures[figure]}
          />
        {/each}
      </div>
      <div class="columns" style:--column="120px">
        <Button onclick={() => (is_choosing = true)}>{t('past_night.another_player')}</Button>
        {#if before}<Button tone="danger" onclick={() => save(null)}>{t('past_night.remove_result')}</Button>{/if}
      </div>
    </Form>
  </Sheet>
{/if}
