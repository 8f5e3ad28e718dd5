<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import CheckedField from '#lib/ui/forms/CheckedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { AccountHolder, Bic, Iban } from '#rules/accounts/requests/bank-details.ts';
  import { MAX_HOLDER_LENGTH, MAX_LINK_LENGTH } from '#rules/core/limits.ts';
  import { PaymentLink, type Payee } from '#rules/accounts/requests/payment-requests.ts';

  let { payee = $bindable() }: { payee: Payee | null } = $props();

  const session = useSession();

  /** What was typed for each kind is kept, so that a look at the other loses nothing. */
  const typed: Record<Payee['kind'], Payee> = {
    sepa: { kind: 'sepa', holder: '', iban: '', bic: '' },
    link: { kind: 'link', link: '' },
  };

  function choose(kind: Payee['kind'] | null): void {
    if (payee) typed[payee.kind] = payee;
    payee = kind && typed[kind];
  }
</script>

<SegmentedControl
  label={t('payee.title')}
  options={[
    [null, t('payee.kind.none')] as const,
    ['sepa', t('payee.kind.sepa')] as const,
    ['link', t('payee.kind.link')] as const,
  ]}
  bind:value={() => payee?.kind ?? null, choose}
/>
{#if payee?.kind === 'sepa'}
  <CheckedField
    schema={AccountHolder}
    label={t('payee.holder')}
    maxlength={MAX_HOLDER_LENGTH}
    bind:value={payee.holder}
  />
  <CheckedField
    schema={Iban}
    label={t('payee.iban')}
    autocapitalize="characters"
    spellcheck={false}
    bind:value={payee.iban}
  />
  <CheckedField
    schema={Bic}
    label={t('payee.bic')}
    hint={t('payee.bic_hint')}
    required={false}
    autocapitalize="characters"
    spellcheck={false}
    bind:value={payee.bic}
  />
  {#if session.venue.currency !== 'EUR'}<p class="small toned" data-tone="warning">{t('payee.euros_only')}</p>{/if}
{:else if payee}
  <CheckedField
    schema={PaymentLink}
    label={t('payee.link')}
    hint={t('payee.link_hint')}
    inputmode="url"
    autocapitalize="none"
    spellcheck={false}
    maxlength={MAX_LINK_LENGTH}
    bind:value={payee.link}
  />
{:else}
  <p class="small muted">{t('payee.hint')}</p>
{/if}
