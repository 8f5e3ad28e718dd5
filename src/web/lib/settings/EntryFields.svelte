<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Format } from '#lib/format.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import type { Offer } from '#rules/money/fee.ts';
  import { totalRake } from '#rules/money/rake.ts';
  import type { ContentOf } from '#rules/library/blocks.ts';
  import { MAX_CHIPS, MAX_LEVELS, MAX_PLAYERS } from '#rules/core/limits.ts';
  import { t } from '#lib/text/staff.ts';
  import { describeWindow } from '#rules/settings/describe-setting.ts';
  import BountySection from './BountySection.svelte';
  import FeeExtras from './FeeExtras.svelte';
  import FeeFields from './FeeFields.svelte';
  import OfferSection from './OfferSection.svelte';
  import SidePotsSection from './SidePotsSection.svelte';

  interface Props {
    config: ContentOf<'buy_in'>;
    format: Format;
    is_in_library?: boolean;
    /** This is false for a form that has its own place for the buy-in. */
    has_buy_in?: boolean;
    /** Further sections go below the built-in ones. */
    children?: Snippet;
  }

  let { config = $bindable(), format, is_in_library, has_buy_in = true, children }: Props = $props();

  const { currency, money } = $derived(format);
  const { late_registration: late, bonuses } = $derived(config);
  const chips = wholeNumber(0, MAX_CHIPS);

  /** An offer starts as a copy of the buy-in, on sale for as long as late registration. */
  function likeTheBuyIn(): Offer {
    return { ...$state.snapshot(config.buy_in), ...late };
  }

  /** An add-on starts as one for each player, in the break that ends late registration, with no bounty in it. */
  function defaultAddOn(): Offer {
    const round = late?.through_round;
    return { ...$state.snapshot(config.buy_in), bounty: 0, limit: 1, after_round: round, through_round: round };
  }

  function describeLateRegistration(window: NonNullable<typeof late>): string {
    const when = describeWindow(window);
    return when ? t('entry_form.late_registration_window', { when }) : t('entry_form.no_cut_off');
  }
</script>

<!-- A limit that is set stays in sight when one of the two offers is taken away, since it still binds the other. -->
{#snippet sharedLimit()}
  {#if (config.rebuy && config.add_on) || config.top_up_limit !== null}
    <ParsedField
      label={t('entry_form.most_top_ups')}
      hint={t('entry_form.most_top_ups_hint')}
      placeholder={t('entry_form.no_limit')}
      parser={optional(wholeNumber(1, 1000))}
      bind:value={
        () => config.top_up_limit ?? undefined, (most: number | undefined) => (config.top_up_limit = most ?? null)
      }
    />
  {/if}
{/snippet}

{#if has_buy_in}<FeeFields label={t('entry_form.buy_in')} {currency} bind:fee={config.buy_in} />{/if}
<div>
  <Collapsible title={t('entry_form.late_registration')} status={late ? describeLateRegistration(late) : t('ui.none')}>
    <SegmentedControl
      label={t('entry_form.late_registration')}
      options={[
        [false, t('entry_form.closes_at_the_start')],
        [true, t('entry_form.stays_open')],
      ]}
      bind:value={() => late !== null, (on: boolean) => (config.late_registration = on ? (late ?? {}) : null)}
    />
    {#if late}
      <div class="columns" style:--column="120px">
        <ParsedField
          label={t('entry_form.through_level')}
          placeholder={t('entry_form.no_cut_off')}
          parser={optional(wholeNumber(1, MAX_LEVELS))}
          bind:value={late.through_round}
        />
        <ParsedField
          label={t('entry_form.or_for_minutes')}
          placeholder={t('entry_form.no_cut_off')}
          parser={optional(wholeNumber(1, 100_000))}
          bind:value={late.minutes}
        />
      </div>
    {/if}
  </Collapsible>
  <OfferSection
    title={t('entry_form.rebuys')}
    has_threshold
    initial={() => ({ ...likeTheBuyIn(), max_stack: config.buy_in.chips })}
    {format}
    bind:offer={config.rebuy}
  >
    {@render sharedLimit()}
  </OfferSection>
  <OfferSection title={t('entry_form.re_entries')} initial={likeTheBuyIn} {format} bind:offer={config.re_entry} />
  <OfferSection title={t('entry_form.add_ons')} initial={defaultAddOn} {format} bind:offer={config.add_on}>
    {@render sharedLimit()}
  </OfferSection>
  <BountySection {format} {is_in_library} bind:config />
  <SidePotsSection {format} buy_in_price={config.buy_in.price} bind:pots={config.side_pots} />
  <Collapsible
    title={t('entry_form.more_rake_and_points')}
    status={config.buy_in.rake.length > 0
      ? t('entry_form.rake_summary', { amount: money(totalRake(config.buy_in.rake)) })
      : ''}
  >
    <FeeExtras {currency} bind:fee={config.buy_in} />
  </Collapsible>
  <Collapsible
    title={t('entry_form.bonus_chips')}
    status={bonuses.early_chips + bonuses.punctuality_chips > 0 ? t('entry_form.on') : t('ui.none')}
  >
    <div class="columns" style:--column="120px">
      <ParsedField
        label={t('entry_form.early_players')}
        parser={wholeNumber(0, MAX_PLAYERS)}
        bind:value={bonuses.early_players}
      />
      <ParsedField label={t('entry_form.early_chips')} parser={chips} bind:value={bonuses.early_chips} />
    </div>
    <ParsedField label={t('entry_form.punctuality_chips')} parser={chips} bind:value={bonuses.punctuality_chips} />
  </Collapsible>
  {@render children?.()}
</div>
