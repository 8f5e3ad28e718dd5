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
  import type { SeenValues } from '#rules/core/stale-writes.ts';
  import { beginsAgain, describeTerms, type PenaltyUnit } from '#rules/penalties/terms.ts';
  import type { PenaltyRow } from '#rules/views/penalties/penalty-views.ts';
  import { tapBasisOf } from '#rules/views/stale-writes/tap-bases.ts';
  import LengthField from './LengthField.svelte';

  /** Given a penalty, the sheet changes that one. Otherwise it gives a new one. */
  let { player_id, penalty }: { player_id: string; penalty?: PenaltyRow } = $props();

  const COMMON_REASONS = ['exposed_cards', 'out_of_turn', 'table_talk', 'phone', 'soft_play', 'abuse'] as const;

  const [tournament, session, sheets] = [useTournament(), useSession(), useSheets()];
  const player = $derived(tournament.floor.player(player_id));
  const table = $derived(tournament.is_in_play ? tournament.floor.table(player?.table_id ?? null) : undefined);
  const history = fetched(() => session.watch('GET /players/{id}/penalties', { id: player_id }));

  let unit: PenaltyUnit = $state(untrack(() => penalty?.unit ?? (table ? 'rounds' : 'warning')));
  let length = $state(untrack(() => penalty?.length || 1));
  const begins_now = $derived(!penalty || beginsAgain(penalty.unit, unit));
  const players_at_table = $derived((begins_now ? table?.players.length : penalty?.players_at_table) ?? 0);
  const has_length = $derived(!penalty?.is_ended_early && Boolean(table ?? penalty?.players_at_table));
  // A reason that is left alone is not sent, so a change made before the history has arrived can't wipe it out.
  let typed: string | undefined = $state();
  const reason = $derived(typed ?? history.value?.items.find(({ id }) => id === penalty?.id)?.reason ?? '');

  /** The view is live and the history is not, so a penalty that another device has just given is taken from the view. */
  const earlier = $derived.by(() => {
    const listed = history.value?.items ?? [];
    const unlisted = tournament.view.penalties.filter(
      (one) => one.player_id === player_id && !listed.some(({ id }) => id === one.id),
    );
    return [...unlisted.reverse().map((one) => ({ ...one, reason: null })), ...listed];
  });

  function describeEarlier(): string {
    const [last] = earlier;
    if (!last) return t(history.value ? 'penalties.none_before' : 'penalties.history_on_its_way');
    return t('penalties.before', {
      count: earlier.length,
      terms: textOf(describeTerms(last)),
      is_tonight: tournament.view.penalties.some(({ id }) => id === last.id),
      time: tournament.format.time(last.at_ms),
      date: tournament.format.date(last.at_ms),
      has_reason: last.reason !== null,
      reason: last.reason ?? '',
    });
  }

  /** A view that lacks this device's own taps is no guide, and the box then goes by what the device has missed. */
  const seenNow = (): SeenValues | undefined =>
    tournament.unshown_taps.length > 0
      ? undefined
      : { ...tapBasisOf('penalty/give')?.(tournament.view, { player_id }).values };
  // Another device may punish the same offence while this sheet is open, so the tap rests on what it opened with.
  let seen = untrack(seenNow);

  async function give(): Promise<unknown> {
    const given = await tournament.sendWithUndo('penalty/give', { player_id, unit, length, reason: typed }, { seen });
    // The TD has now been told, and a second tap means a second penalty.
    seen = seenNow();
    return given;
  }

  function change(from: PenaltyRow): Promise<unknown> {
    // A length that is left alone is not sent either, since another device may have changed it meanwhile.
    const is_as_given = unit === from.unit && length === (from.length || 1);
    const input = { penalty_id: from.id, reason: typed, ...(!is_as_given && { unit, length }) };
    return tournament.sendWithUndo('penalty/change', input, { detail: player?.name });
  }
</script>

<Sheet title={t('penalties.title_for', { name: player?.name ?? '' })}>
  {#if !penalty}<p class={['wrap small', earlier.length > 0 ? 'toned' : 'muted']} data-tone="warning">
      {describeEarlier()}
    </p>{/if}
  <Form
    action={t(penalty ? 'penalties.save' : unit === 'warning' ? 'penalties.give_warning' : 'penalties.give_penalty')}
    onsubmit={() => sheets.closeAfter(penalty ? change(penalty) : give())}
  >
    {#if has_length}<LengthField bind:unit bind:length {players_at_table} />{/if}
    {#if penalty && begins_now}<p class="small muted">{t('penalties.begins_now')}</p>{/if}
    <ChoiceGroup label={t('penalties.what_for')}>
      {#each COMMON_REASONS as code (code)}
        {const text = $derived(t(`penalties.reason.${code}`))}
        <Choice title={text} chosen={reason === text} onclick={() => (typed = reason === text ? '' : text)} />
      {/each}
    </ChoiceGroup>
    <TextField
      label={t('penalties.reason')}
      required={false}
      maxlength={MAX_NOTE_LENGTH}
      bind:value={() => reason, (text) => (typed = text)}
    />
  </Form>
  {#if penalty}
    <Button kind="bare" onclick={() => sheets.closeAfter(tournament.undo(penalty.id))}>{t('penalties.undo')}</Button>
  {/if}
</Sheet>
