<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { describeCount } from '#lib/chips/count-age.ts';
  import { useDevice } from '#lib/device.svelte.ts';
  import type { Format } from '#lib/format.ts';
  import { describePrize } from '#lib/public/prize-text.ts';
  import { describeSeatOrPlace } from '#lib/public/public-rows.ts';
  import NotifyMe from '#lib/push/NotifyMe.svelte';
  import { askAbout } from '#lib/push/subscription.ts';
  import { t } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import { ordinal } from '#rules/core/message.ts';
  import type { PublicRow } from '#rules/views/entries/public-rows.ts';

  interface Props {
    public_key: string;
    row: PublicRow;
    /** This is a day of an event whose final day is over. */
    is_event_over: boolean;
    /** The player is one of a satellite's several winners, who all tie for any prize besides their tickets. */
    is_tied: boolean;
    format: Format;
    now_ms: number;
    onforget: () => void;
    /** The children are what the player can do. */
    children: Snippet;
  }

  let { public_key, row, is_event_over, is_tied, format, now_ms, onforget, children }: Props = $props();

  const { personal_key } = useDevice();
  const about = $derived({ public_key, player_id: row.player_id });

  const winnings = $derived([describePrize(row, format), !is_tied && row.extra_prize].filter(Boolean).join(' + '));

  function forget(): void {
    void askAbout(about, 'end');
    onforget();
  }
</script>

<section class="card stack" aria-label={t('phone.you')} style:--gap="var(--space-1)">
  <div class="row">
    <h2 class="grow clip">{row.name}</h2>
    {#if personal_key.value}<Button kind="bare" tone="accent" href="{resolve('/me')}#{personal_key.value}">
        {t('phone.receipts')}
      </Button>{/if}
    <Button kind="bare" tone="quiet" onclick={forget}>{t('phone.not_me')}</Button>
  </div>
  <strong class="toned wrap">
    {row.place === null
      ? row.is_through
        ? t(is_event_over ? 'event.reached_final_day' : 'event.through_to_final_day')
        : describeSeatOrPlace(row)
      : row.ticket > 0
        ? t('satellite.you_won')
        : t('phone.finished', { place: ordinal(row.place) })}
  </strong>
  {#if row.match?.opponent}<p>{t('shootout.you_play', { opponent: row.match.opponent })}</p>{/if}
  {#if row.match && !row.table}<p>{t('shootout.waits')}</p>{/if}
  {#if !is_event_over}
    {#if row.chips !== null}
      <p>
        {row.carries_instead ? t('event.carries_instead', row.carries_instead) : describeCount(row, now_ms, format)}
      </p>
    {/if}
    {#if row.bounty !== null}<p class="muted">{t('phone.on_your_head', { bounty: format.money(row.bounty) })}</p>{/if}
  {/if}
  {#if winnings}<p>{t('phone.you_win', { prize: winnings })}</p>{/if}
  {#if is_tied && row.extra_prize}<p>{t('satellite.tied_for', { prize: row.extra_prize })}</p>{/if}
  {#if row.bounty_won > 0}<p>
      {t('bounties_won', { amount: format.money(row.bounty_won), has_prize: winnings !== '' })}
    </p>{/if}
  {#if row.points}<p>{t('stakes.points_won', { points: row.points })}</p>{/if}
  {#if row.place === null && !is_event_over}<NotifyMe {about} />{/if}
  {@render children()}
</section>

<style>
  section {
    padding-top: var(--space-1);
    border-color: var(--tone);
    background: var(--wash);
  }
  .row {
    margin-right: calc(-1 * var(--space-3));
  }
  strong {
    font-size: 2rem;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }
</style>
