<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Format } from '#lib/format.ts';
  import { t } from '#lib/text/tv.ts';
  import TextRuler from '#lib/tv/TextRuler.svelte';
  import type { PublicView } from '#rules/views/tournament/public-view.ts';

  let { finishers, format }: { finishers: PublicView['finishers']; format: Format } = $props();

  /** More winners than this would not fit under the trophy, so they go in the list. */
  const MAX_NAMED = 3;

  const winners = $derived(finishers.filter(({ place }) => place === 1));
  const is_tie = $derived(winners.length > 1);
  const named = $derived(winners.length > MAX_NAMED ? [] : winners);
  const names = $derived(named.length > 0 ? named.map(({ name }) => name) : [t('tv.shared')]);
  /** Each name starts a line, so several need smaller letters than their length alone would give. */
  const letters = $derived(Math.max(...names.map(({ length }) => length)) * (is_tie ? 1.5 * names.length : 1));
  const prize = $derived(named.every((one) => one.prize === named[0]?.prize) ? (named[0]?.prize ?? 0) : null);
  const bounty_won = $derived(is_tie ? 0 : (winners[0]?.bounty_won ?? 0));
  // Unequal shares of a deal can only be shown in the list.
  const others = $derived(prize === null ? finishers : finishers.slice(named.length));

  let winner_px = $state(0);
  let longest_word_ems = $state(1);
  let list_px = $state(0);
  let longest_line_ems = $state(1);
  const winningsOf = ({ prize, extra_prize }: PublicView['finishers'][number]): string =>
    [prize > 0 && format.money(prize), extra_prize].filter(Boolean).join(' + ');
  const lines = $derived(others.map((one) => one.name + winningsOf(one)));
  /** A line of the list also holds its place, and two gaps. */
  const PLACE_EMS = 3.3;
</script>

<section aria-label={t('tv.results')}>
  {#if winners.length > 0}
    <div class="winner" style:--fitting="{winner_px / longest_word_ems}px" bind:clientWidth={winner_px}>
      <TextRuler lines={names} is_by_word bind:ems={longest_word_ems} />
      <Trophy aria-hidden="true" />
      <p class="caption">{is_tie ? t('tv.tied_for_first') : t('tv.winner')}</p>
      {#each names as name, index (index)}<h2 style:--letters={letters}>{name}</h2>{/each}
      {#if prize}<p class="prize figures">
          {is_tie ? t('tv.prize_each', { prize: format.money(prize) }) : format.money(prize)}
        </p>{/if}
      {#if bounty_won > 0}<p class="bounties figures">
          {t('bounties_won', { amount: format.money(bounty_won), has_prize: Boolean(prize) })}
        </p>{/if}
      {#if named[0]?.extra_prize}<p class="bounties clip-lines">{named[0].extra_prize}</p>{/if}
    </div>
  {/if}
  <TextRuler {lines} bind:ems={longest_line_ems} />
  <ol class="figures" style:--fitting="{list_px / (longest_line_ems + PLACE_EMS)}px" bind:clientWidth={list_px}>
    {#each others as one, index (index)}
      <li>
        <span class="muted">{t('ordinal', { place: one.place })}</span>
        <span class="clip-lines">{one.name}</span>
        <strong class="clip-lines">{winningsOf(one)}</strong>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    align-items: center;
    gap: calc(4 * var(--unit)) calc(8 * var(--unit));
  }
  @media (orientation: landscape) {
    section {
      grid-auto-flow: column;
    }
  }
  .winner {
    text-align: center;
  }
  .winner :global(svg) {
    width: calc(16 * var(--unit));
    height: calc(16 * var(--unit));
    color: var(--accent);
    stroke-width: 1.4;
  }
  h2 {
    font-size: min(min(12, 280 / var(--letters) + 2) * var(--unit), var(--fitting));
    font-weight: 750;
    letter-spacing: -0.03em;
    line-height: 1.15;
    margin-top: 0.2em;
  }
  .prize {
    color: var(--accent);
    font-size: calc(9 * var(--unit));
    font-weight: 750;
  }
  .bounties {
    color: var(--accent);
    font-size: calc(5.5 * var(--unit));
    font-weight: 650;
  }
  li {
    display: grid;
    grid-template-columns: 2.4em minmax(0, 1fr) fit-content(55%);
    align-items: center;
    gap: 0.4em;
    height: calc(8.1 * var(--unit));
    font-size: clamp(2.9 * var(--unit), var(--fitting), 4.4 * var(--unit));
    font-weight: 550;
  }
  li strong {
    text-align: right;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
