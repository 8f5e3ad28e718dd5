<script lang="ts">
  import PiggyBank from '@lucide/svelte/icons/piggy-bank';
  import Spade from '@lucide/svelte/icons/spade';
  import Trash from '@lucide/svelte/icons/trash';
  import Trophy from '@lucide/svelte/icons/trophy';
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { runWithUndo } from '#lib/ui/toasts/undo-toast.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { SeasonView } from './season.ts';

  let { season }: { season: SeasonView } = $props();

  const session = useSession();
  const toasts = useToasts();
  // A final that was cancelled with nobody in it was only set up by mistake.
  const nights = $derived(
    season.tournaments.filter(
      ({ is_final, status, field_size }) => !is_final || status !== 'cancelled' || field_size > 0,
    ),
  );

  function remove({ id, points }: SeasonView['adjustments'][number]): Promise<boolean> {
    const kind = points > 0 ? 'bonus' : 'penalty';
    return runWithUndo(
      toasts,
      { text: t(`adjustment.taken_back.${kind}`), run: () => session.write('DELETE /adjustments/{id}', { id }) },
      { text: t(`adjustment.restored.${kind}`), run: () => session.write('POST /adjustments/{id}/restore', { id }) },
    );
  }
</script>

{#each season.reserve as { currency, held, paid } (currency)}
  {const money = $derived(moneyFormatter(currency, session.venue.locale))}
  <Notice
    tone="quiet"
    icon={PiggyBank}
    title={t('reserve.total', { amount: money(held - paid) })}
    detail={paid > 0 ? t('reserve.held_and_paid', { held: money(held), paid: money(paid) }) : t('reserve.how_to_pay')}
  />
{/each}
{#if season.adjustments.length > 0}
  <h2 class="eyebrow">{t('season.bonuses_and_penalties')}</h2>
  <ul class="card lines" aria-label={t('season.bonuses_and_penalties')}>
    {#each season.adjustments as adjustment (adjustment.id)}
      {const { player_id, name, points, reason } = $derived(adjustment)}
      <li>
        <PlayerLink to={player_id} class="grow wrap">
          <strong>{name}</strong><span class="small muted">{reason}</span>
        </PlayerLink>
        <strong class="figures">{points > 0 ? '+' : ''}{session.format.number(points)}</strong>
        {#if session.may('floor')}<Button
            kind="bare"
            icon={Trash}
            label={t('adjustment.take_back', { name, points })}
            onclick={() => remove(adjustment)}
          />{/if}
      </li>
    {/each}
  </ul>
{/if}
{#if nights.length > 0}
  <h2 class="eyebrow">{t('season.nights')}</h2>
  <div class="card lines">
    {#each nights as { id, name, status, at_ms, field_size, counts_double, is_final } (id)}
      <MenuLine
        icon={is_final ? Trophy : Spade}
        title={name}
        detail={[
          session.format.date(at_ms),
          status === 'completed'
            ? field_size > 0 && t('season.player_count', { count: field_size })
            : t(`season.tournament_status.${status}`),
          counts_double && t('league_night.double_points'),
        ]
          .filter(Boolean)
          .join(' · ')}
        href={pageOf({ id }, status === 'completed' ? '/results' : '')}
      />
    {/each}
  </div>
{/if}
