<script lang="ts">
  import { untrack } from 'svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t, textOf } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import ChoiceGroup from '#lib/ui/forms/ChoiceGroup.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { MAX_NOTE_LENGTH } from '#rules/core/limits.ts';
  import { describeTerms, type PenaltyUnit } from '#rules/penalties/terms.ts';
  import type { PenaltyRow } from '#rules/views/penalties/penalty-views.ts';
  import LengthField from './LengthField.svelte';

  /** Given a penalty, the sheet changes that one. Otherwise it gives a new one. */
  let { player_id, penalty }: { player_id: string; penalty?: PenaltyRow } = $props();

  const COMMON_REASONS = ['exposed_cards', 'out_of_turn', 'table_talk', 'phone', 'soft_play', 'abuse'] as const;

  const [tournament, session, sheets] = [useTournament(), useSession(), useSheets()];
  const player = $derived(tournament.floor.player(player_id));
  const table = $derived(tournament.is_in_play ? tournament.floor.table(player?.table_id ?? null) : undefined);
  const players_at_table = $derived(penalty?.players_at_table || (table?.players.length ?? 0));
  const history = fetched(() => session.watch('GET /players/{id}/penalties', { id: player_id }));

  let unit: PenaltyUnit = $state(untrack(() => penalty?.unit ?? (table ? 'rounds' : 'warning')));
  let length = $state(untrack(() => penalty?.length || 1));
  // A reason that is left alone is not sent, so a change made before the history has arrived can't wipe it out.
  let typed: string | undefined = $state();
  const reason = $derived(typed ?? history.value?.items.find(({ id }) => id === penalty?.id)?.reason ?? '');

  const earlier = $derived.by(() => {
    if (!history.value) return t('penalties.history_on_its_way');
    const [last] = history.value.items;
    if (!last) return t('penalties.none_before');
    return t('penalties.before', {
      count: history.value.items.length,
      terms: textOf(describeTerms(last)),
      date: tournament.format.date(last.at_ms),
      has_reason: last.reason !== null,
      reason: last.reason ?? '',
    });
  });

  function submit(): Promise<void> {
    // A length that is left alone is not sent either, since another device may have changed it meanwhile.
    const is_as_given = unit === penalty?.unit && length === (penalty.length || 1);
    const terms = { unit, length, reason: typed };
    if (!penalty) return sheets.closeAfter(tournament.sendWithUndo('penalty/give', { player_id, ...terms }));
    return sheets.closeAfter(
      tournament.sendWithUndo(
        'penalty/change',
        { penalty_id: penalty.id, ...(is_as_given ? { reason: typed } : terms) },
        { detail: player?.name },
      ),
    );
  }
</script>

<Sheet title={t('penalties.title_for', { name: player?.name ?? '' })}>
  {#if !penalty}<p class={['wrap small', history.value?.items.length ? 'toned' : 'muted']} data-tone="warning">
      {earlier}
    </p>{/if}
  <Form
    action={t(penalty ? 'penalties.save' : unit === 'warning' ? 'penalties.give_warning' : 'penalties.give_penalty')}
    onsubmit={submit}
  >
    {#if table || players_at_table > 0}<LengthField bind:unit bind:length {players_at_table} />{/if}
    <ChoiceGroup label={t('penalties.what_for')}>
      {#each COMMON_REASONS as code (code)}
        {const text = $derived(t(`penalties.reason.${code}`))}
        <Choice title={text} chosen={reason === text} onclick={() => (typed = reason === text ? '' : text)} />
      {/each}
    </ChoiceGroup>
    <TextField
      label={t('penalties.reason')}
      maxlength={MAX_NOTE_LENGTH}
      bind:value={() => reason, (text) => (typed = text)}
    />
  </Form>
  {#if penalty}
    <Button kind="bare" onclick={() => sheets.closeAfter(tournament.undo(penalty.id))}>{t('penalties.undo')}</Button>
  {/if}
</Sheet>
