<script lang="ts">
  import { resolve } from '$app/paths';
  import { send, type ReplyTo } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { Format } from '#lib/format.ts';
  import { dayTitle } from '#lib/public/event-text.ts';
  import { t, textOf } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { Refusal } from '#rules/core/refusal.ts';
  import { describeFinish } from '#rules/past-results/describe-finish.ts';
  import MyReceipt from './MyReceipt.svelte';

  type Page = ReplyTo<'GET /me/{key}'>;

  let { key, venue, tournament }: { key: string; venue: Page['venue']; tournament: Page['tournaments'][number] } =
    $props();

  const format = $derived(new Format(venue, tournament.currency));
  const outcome = $derived.by(() => {
    const { status, starts_at_ms } = tournament;
    if (status === 'completed') return textOf(describeFinish(tournament));
    if (status === 'cancelled') return t('clock.phase.cancelled');
    if (status === 'bagged') return t('clock.phase.bagged');
    if (status === 'running') return t('phone.under_way');
    return starts_at_ms === null
      ? t('phone.not_started')
      : t('phone.will_start_at', { time: format.time(starts_at_ms) });
  });
  let shows_receipts = $state(false);
  const receipts = fetched(async () =>
    shows_receipts ? send('GET /me/{key}/tournaments/{id}/receipts', { key, id: tournament.tournament_id }) : null,
  );
</script>

<article class="card stack" aria-label={dayTitle(tournament)}>
  <div class="row">
    <div class="grow">
      <h3 class="wrap">{dayTitle(tournament)}</h3>
      <p class="small muted">
        {format.date(tournament.at_ms)} · {outcome}{tournament.points
          ? ` · ${t('stakes.points_won', { points: tournament.points })}`
          : ''}
      </p>
    </div>
    {#if tournament.won > 0}<strong class="toned figures">{format.money(tournament.won)}</strong>{/if}
  </div>
  {#if !tournament.is_past_night}
    <div class="row">
      {#if tournament.public_key}<Button kind="solid" wide href={resolve('/p/[key]', { key: tournament.public_key })}>
          {t('phone.seat_and_clock')}
        </Button>{/if}
      <Button wide onclick={() => (shows_receipts = !shows_receipts)}>
        {shows_receipts ? t('phone.hide_receipts') : t('phone.receipts')}
      </Button>
    </div>
  {/if}
  {#if shows_receipts}
    {const reply = $derived(receipts.value)}
    {#if !reply}
      <Skeleton heights={[160]} />
    {:else if reply instanceof Refusal}
      <p class="muted">{textOf(reply.message)}</p>
    {:else}
      {#each reply.items as receipt (receipt.number)}
        <MyReceipt {venue} {receipt} />
      {:else}
        <p class="muted">{t('phone.no_money_changed_hands')}</p>
      {/each}
    {/if}
  {/if}
</article>
