<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import FigureList from '#lib/ui/FigureList.svelte';
  import type { DealView } from '#rules/views/deals/deal-views.ts';
  import DealtEnvelopes from './DealtEnvelopes.svelte';

  let { deal }: { deal: DealView } = $props();

  const TONES = { proposed: 'info', stale: 'warning', confirmed: 'accent' };

  const tournament = useTournament();
  const { money, number } = $derived(tournament.format);
  const { deal_id, state, confirm_action_id } = $derived(deal);
</script>

<section class="card stack narrow" aria-label={t(`deals.card.${state}`)} style:--gap="var(--space-2)">
  <div class="row">
    <h2 class="grow">{t(`deals.kind.${deal.kind}`)}</h2>
    <span class="badge" data-tone={TONES[state]}>{t(`deals.state.${state}`)}</span>
  </div>
  <div class="shares">
    <FigureList
      lines={[
        ...deal.shares
          .toSorted((a, b) => b.amount - a.amount)
          .map(({ player_id, amount, stack }): [string, string, string, string] => [
            tournament.floor.player(player_id)?.name ?? '',
            money(amount),
            stack ? number(stack) : '',
            player_id,
          ]),
        deal.play_for > 0 && [t('deals.left_for_the_winner'), money(deal.play_for)],
      ]}
    />
  </div>
  {#if tournament.view.mystery && deal.ending !== 'play_on' && state !== 'stale'}
    <DealtEnvelopes {deal} mystery={tournament.view.mystery} />
  {/if}
  <p class="muted">
    {state === 'stale' ? t('deals.why_stale') : t(`deals.ending_sentence.${deal.ending}`)}
  </p>
  {#if deal.exceeds_first_prize}
    <p class="toned" data-tone="warning">
      {t('deals.share_above_first_prize', { amount: money(deal.prizes[0] ?? 0) })}
    </p>
  {/if}
  {#if tournament.may_act}
    <div class="row">
      {#if confirm_action_id}
        <Button wide onclick={() => tournament.undo(confirm_action_id)}>{t('deals.undo')}</Button>
      {:else}
        <Button wide onclick={() => tournament.send('deal/cancel', { deal_id })}>
          {state === 'stale' ? t('deals.work_it_out_again') : t('deals.no_deal')}
        </Button>
        {#if state === 'proposed'}
          <Button kind="solid" wide onclick={() => tournament.sendWithUndo('deal/confirm', { deal_id })}>
            {t('deals.all_agree')}
          </Button>
        {/if}
      {/if}
    </div>
  {/if}
</section>

<style>
  .shares {
    font-size: var(--text-large);
  }
</style>
