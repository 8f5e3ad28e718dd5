<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import { optional, wholeNumber } from '#lib/ui/forms/field-parsers.ts';
  import ParsedField from '#lib/ui/forms/ParsedField.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import { MAX_SIGN_UP_CAP } from '#rules/core/limits.ts';
  import type { SignUpRules } from '#rules/sign-ups/sign-up-rules.ts';

  let { sign_up = $bindable() }: { sign_up: SignUpRules | null } = $props();
</script>

<SegmentedControl
  label={t('sign_ups.title')}
  options={[
    [false, t('ui.none')],
    [true, t('sign_ups.settings.taken')],
  ]}
  bind:value={() => sign_up !== null, (on: boolean) => (sign_up = on ? (sign_up ?? {}) : null)}
/>
{#if sign_up}
  <ParsedField
    label={t('sign_ups.settings.cap')}
    placeholder={t('rules_form.no_cap')}
    hint={t('sign_ups.settings.cap_hint')}
    parser={optional(wholeNumber(1, MAX_SIGN_UP_CAP))}
    bind:value={() => sign_up?.cap ?? undefined, (cap: number | undefined) => (sign_up = cap ? { cap } : {})}
  />
{:else}
  <p class="small muted">{t('sign_ups.settings.explain')}</p>
{/if}
