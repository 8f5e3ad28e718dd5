<script lang="ts">
  import { send, type ReplyTo } from '#lib/api/send.ts';
  import { Format } from '#lib/format.ts';
  import { t, textOf } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import { ordinal } from '#rules/core/message.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import DateTile from './DateTile.svelte';
  import { describePrice } from './game-text.ts';

  type Invitation = ReplyTo<'GET /me/{key}/invitations'>['items'][number];

  interface Props {
    key: string;
    venue: PublicVenue;
    invitation: Invitation;
    onchange: () => void;
  }

  let { key, venue, invitation, onchange }: Props = $props();

  /** The reply to an answer shows at once, until the list has been read again. */
  let shown = $derived(invitation);
  let fault = $state('');
  const { name, public_key, starts_at_ms, status, answer, rank, chips, price } = $derived(shown);
  const format = $derived(new Format(venue, shown.currency));
  const stage = $derived(status === 'invited' && answer === 'accepted' ? 'accepted' : status);
  const facts = $derived([
    starts_at_ms !== null && format.time(starts_at_ms),
    describePrice(price, format),
    rank !== null && t('invitation.rank', { rank: ordinal(rank) }),
    status === 'invited' && chips !== null && t('game.chips', { chips: format.number(chips) }),
  ]);

  async function give(answer: 'accepted' | 'declined'): Promise<void> {
    const reply = await send('PUT /me/{key}/invitations/{public_key}', { key, public_key, body: { answer } });
    fault = reply instanceof Refusal ? textOf(reply.message) : '';
    if (!(reply instanceof Refusal)) shown = reply;
    onchange();
  }
</script>

<article class="card stack" aria-label={t('invitation.title', { name })}>
  <div class="row" style:gap="var(--space-3)">
    {#if starts_at_ms !== null}<DateTile at_ms={starts_at_ms} {venue} />{/if}
    <div class="grow wrap">
      <h2>{name}</h2>
      <p class="small muted figures">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  </div>
  <p class={status === 'declined' ? 'muted' : 'toned'} role="status"><strong>{t(`invitation.${stage}`)}</strong></p>
  {#if fault}<p class="toned" data-tone="warning" role="alert">{fault}</p>{/if}
  <div class="row">
    {#if stage === 'invited'}<Button kind="solid" wide onclick={() => give('accepted')}>
        {t('invitation.accept')}
      </Button>{/if}
    {#if stage === 'declined'}
      <Button wide onclick={() => give('accepted')}>{t('invitation.accept_after_all')}</Button>
    {:else}
      <Button wide onclick={() => give('declined')}>{t('invitation.decline')}</Button>
    {/if}
  </div>
</article>

<style>
  article {
    border-color: var(--rim);
  }
  h2 {
    font-size: var(--text-large);
    line-height: 1.2;
  }
</style>
