<script lang="ts">
  import { describeAge } from '#lib/chips/count-age.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import Form from '#lib/ui/forms/Form.svelte';
  import { amountIn, optional, PERCENTAGE, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import SelectField from '#lib/ui/forms/SelectField.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import { DEAL_ENDINGS } from '#rules/deals/deals.ts';
  import { mostToPlayFor } from '#rules/deals/shares.ts';
  import { MAX_CHIPS } from '#rules/core/limits.ts';
  import DealEnvelopes from './DealEnvelopes.svelte';
  import type { DealDraft } from './deal-draft.svelte.ts';
  import DealTable from './DealTable.svelte';

  let { draft = $bindable() }: { draft: DealDraft } = $props();

  const tournament = useTournament();
  const { money, number, currency } = $derived(tournament.format);

  // The answer is kept with the terms that it is for, so that figures for other stacks are never shown.
  const answer = fetched(async () => {
    const { terms } = draft;
    return {
      terms: JSON.stringify(terms),
      comparison: await tournament.read('POST /tournaments/{id}/deal/compare', { body: terms }),
    };
  });
  const comparison = $derived(
    answer.value?.terms === JSON.stringify(draft.terms) ? (answer.value.comparison ?? undefined) : undefined,
  );
  const gap = $derived(draft.chip_gap);

  function describeStacks(): string {
    const chips = number(tournament.view.chips_in_play);
    if (gap === null) return t('deals.chips_in_play', { chips });
    if (gap === 0) return t('deals.stacks_add_up', { chips });
    return gap > 0
      ? t('deals.stacks_over', { gap: number(gap), chips })
      : t('deals.stacks_short', { gap: number(-gap), chips });
  }
</script>

{#if !tournament.may_act}<p class="muted">{t('deals.only_work_out')}</p>{/if}
<Form
  action={tournament.may_act ? t('deals.propose') : undefined}
  onsubmit={() => tournament.may_act && tournament.send('deal/propose', draft.proposal)}
>
  <div class="columns" style:--column="340px">
    <section class="card stack">
      <h2 class="eyebrow">{t('deals.stacks')}</h2>
      <div class="columns" style:--column="130px">
        {#each draft.players as { player_id, name, chips, counted_at_ms } (player_id)}
          <ParsedField
            label={name}
            hint={counted_at_ms !== undefined && draft.stacks[player_id] === chips
              ? t('counts.counted_ago', {
                  age: describeAge(counted_at_ms, tournament.clock.server_time_ms, tournament.format),
                })
              : undefined}
            parser={optional(wholeNumber(1, MAX_CHIPS))}
            bind:value={draft.stacks[player_id]}
          />
        {/each}
      </div>
      <p class={['small', gap ? 'toned' : 'muted']} data-tone="warning" role="status">
        {describeStacks()}
      </p>
      <div class="columns" style:--column="130px">
        <ParsedField
          label={t('deals.leave_to_play_for')}
          hint={t('deals.play_for_hint', { most: money(mostToPlayFor(tournament.view.prizes_left)) })}
          parser={amountIn(currency)}
          bind:value={draft.play_for}
        />
        <ParsedField
          label={t('deals.round_shares_to')}
          parser={amountIn(currency, 1)}
          bind:value={draft.rounding_unit}
        />
      </div>
    </section>

    <section class="card stack">
      <h2 class="eyebrow">{t('deals.to_divide', { amount: money(draft.to_divide) })}</h2>
      <DealTable {draft} {comparison} />
      <SegmentedControl
        label={t('deals.kind_of_deal')}
        options={[
          ['icm', t('deals.choice.icm')],
          ['chip_chop', t('deals.choice.chip_chop')],
          ['even', t('deals.choice.even')],
          ['custom', t('deals.choice.custom')],
        ]}
        bind:value={draft.kind}
      />
      {#if draft.kind === 'custom'}
        {const in_money = $derived(draft.custom_in === 'amount')}
        <SegmentedControl
          label={t('deals.typed_as')}
          options={[
            ['amount', t('deals.amounts')],
            ['basis_points', t('deals.percentages')],
          ]}
          bind:value={draft.custom_in}
        />
        <div class="columns" style:--column="130px">
          {#each draft.players as { player_id, name } (player_id + draft.custom_in)}
            <ParsedField
              label={t('deals.player_gets', { name })}
              parser={optional(in_money ? amountIn(currency) : PERCENTAGE)}
              bind:value={draft.custom[draft.custom_in][player_id]}
            />
          {/each}
        </div>
        <p class="small muted figures" role="status">
          {in_money
            ? t('deals.amount_of_whole', { amount: money(draft.custom_total), whole: money(draft.to_divide) })
            : t('prizes.percent_of_whole', { percent: draft.custom_total / 100 })}
        </p>
      {/if}
      {#if draft.play_for === 0 && tournament.may_act}
        <SelectField
          label={t('deals.then')}
          options={DEAL_ENDINGS.map((ending) => [ending, t(`deals.ending.${ending}`)] as const)}
          bind:value={draft.ending}
        />
      {/if}
      {#if tournament.view.mystery}<DealEnvelopes bind:draft mystery={tournament.view.mystery} {comparison} />{/if}
    </section>
  </div>
</Form>
