<script lang="ts">
  import type { Snippet } from 'svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import { optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import type { Format } from '#lib/format.ts';
  import type { Fee, RebuyOffer } from '#rules/money/fee.ts';
  import { MAX_CHIPS, MAX_LEVELS } from '#rules/core/limits.ts';
  import { t } from '#lib/text/staff.ts';
  import { describeWindow } from '#rules/settings/describe-setting.ts';
  import FeeExtras from './FeeExtras.svelte';
  import FeeFields from './FeeFields.svelte';

  interface Props {
    title: string;
    offer: RebuyOffer | null;
    /** Gives the terms that the offer starts with when it is switched on. */
    initial: () => Fee & Partial<RebuyOffer>;
    has_threshold?: boolean;
    format: Format;
    /** Further fields go below the offer's own limits. */
    children?: Snippet;
  }

  let { title, offer = $bindable(), initial, has_threshold, format, children }: Props = $props();

  const level = optional(wholeNumber(1, MAX_LEVELS));
  const when = $derived(offer && describeWindow(offer));
</script>

<Collapsible
  {title}
  status={offer
    ? t('entry_form.price_for_chips', { price: format.money(offer.price), chips: format.number(offer.chips) })
    : t('ui.none')}
>
  <SegmentedControl
    label={title}
    options={[
      [false, t('ui.none')],
      [true, t('entry_form.offered')],
    ]}
    bind:value={() => offer !== null, (on: boolean) => (offer = on ? (offer ?? initial()) : null)}
  />
  {#if offer}
    <FeeFields label={t('entry_form.price')} currency={format.currency} bind:fee={offer} />
    <div class="columns" style:--column="120px">
      <ParsedField
        label={t('entry_form.opens_after_level')}
        placeholder={t('entry_form.at_once')}
        parser={level}
        bind:value={offer.after_round}
      />
      <ParsedField
        label={t('entry_form.open_through_level')}
        placeholder={t('entry_form.no_cut_off')}
        parser={level}
        bind:value={offer.through_round}
      />
      <ParsedField
        label={t('entry_form.or_for_minutes')}
        placeholder={t('entry_form.no_cut_off')}
        parser={optional(wholeNumber(1, 100_000))}
        bind:value={offer.minutes}
      />
      <ParsedField
        label={t('entry_form.most_per_player')}
        placeholder={t('entry_form.no_limit')}
        parser={optional(wholeNumber(1, 1000))}
        bind:value={offer.limit}
      />
      {#if has_threshold}
        <ParsedField
          label={t('entry_form.at_or_under_chips')}
          placeholder={t('entry_form.any_stack')}
          parser={optional(wholeNumber(0, MAX_CHIPS))}
          bind:value={offer.max_stack}
        />
      {/if}
    </div>
    {@render children?.()}
    <p class="small muted">{when ? t('entry_form.on_sale', { when }) : t('entry_form.on_sale_throughout')}</p>
    <FeeExtras currency={format.currency} bind:fee={offer} />
  {/if}
</Collapsible>
