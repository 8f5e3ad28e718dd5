<script lang="ts">
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/tv.ts';
  import { measureWidth } from '#lib/ui/measure-width.ts';
  import type { PublicView } from '#rules/views/tournament/public-view.ts';

  let { view, format, most }: { view: PublicView; format: Format; most: number } = $props();

  const shown = $derived(
    view.payouts.slice(0, most).map(({ place, amount }) => ({ place, text: format.money(amount) })),
  );
  const letters = $derived(Math.max(...shown.map(({ text }) => text.length)));
  const caption = $derived.by(() => {
    const { places_paid: places, payouts_provisional } = view;
    if (places > most)
      return payouts_provisional ? t('tv.places_paid_so_far', { places }) : t('tv.places_paid', { places });
    return payouts_provisional ? t('tv.prizes_so_far') : t('room.prizes');
  });
</script>

<div {@attach measureWidth}>
  <p class="caption">
    {caption}
  </p>
  <ol class="figures" aria-label={t('room.prizes')} style:--letters={letters + 4}>
    {#each shown as { place, text } (place)}
      <li
        class={{
          taken:
            place > view.players_left && view.event_part !== 'flight' && view.event?.final_status !== 'registering',
        }}
      >
        <span class="muted">{t('ordinal', { place })}</span><strong>{text}</strong>
      </li>
    {/each}
  </ol>
</div>

<style>
  ol {
    font-size: min(4 * var(--unit), 1.5 * var(--width) / var(--letters));
  }
  li {
    display: flex;
    justify-content: flex-end;
    line-height: 1.3;
    white-space: nowrap;
  }
  li strong {
    min-width: calc((var(--letters) - 3) * 0.62em);
  }
  .taken strong {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
</style>
