<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import TickLine from '#lib/ui/forms/TickLine.svelte';
  import { MAX_CHIPS, MAX_SEATS, MIN_SEATS } from '#rules/core/limits.ts';
  import type { Config } from '#rules/settings/config.ts';
  import type { ShootoutRules } from '#rules/shootouts/shootout-rules.ts';
  import { isHeadsUp } from '#rules/shootouts/shootout.ts';

  let { config = $bindable() }: { config: Partial<Pick<Config, 'shootout' | 'buy_in'>> } = $props();

  function setSeats(rules: ShootoutRules, seats: number): void {
    rules.seats = seats;
    rules.advance = Math.min(rules.advance, Math.floor(seats / 2));
  }
</script>

{#if config.shootout}
  {const rules = $derived(config.shootout)}
  <div class="columns" style:--column="100px">
    <!-- Tables of two are the heads-up format, which has no such choices. -->
    {#if !isHeadsUp(rules)}
      <ParsedField
        label={t('shootouts.form.seats')}
        parser={wholeNumber(MIN_SEATS + 1, MAX_SEATS)}
        bind:value={() => rules.seats, (seats: number) => setSeats(rules, seats)}
      />
      <ParsedField
        label={t('shootouts.form.advance')}
        parser={wholeNumber(1, Math.floor(rules.seats / 2))}
        bind:value={config.shootout.advance}
      />
    {/if}
    <ParsedField
      label={t('shootouts.form.chips')}
      hint={t('shootouts.form.chips_hint')}
      placeholder={t('shootouts.form.as_buy_in', { chips: config.buy_in?.chips ?? 0 })}
      parser={optional(wholeNumber(1, MAX_CHIPS))}
      bind:value={() => rules.chips ?? undefined, (chips: number | undefined) => (rules.chips = chips ?? null)}
    />
  </div>
  <TickLine title={t('shootouts.form.restarts_clock')} bind:is_ticked={config.shootout.restarts_clock} />
{/if}
