<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import type { SignUpRules } from '#rules/sign-ups/sign-up-rules.ts';
  import SignUpFields from './SignUpFields.svelte';

  let { sign_up = $bindable() }: { sign_up: SignUpRules | null } = $props();
</script>

<Collapsible
  title={t('sign_ups.title')}
  status={sign_up ? t('sign_ups.settings.summary', { cap: sign_up.cap ?? 0 }) : t('ui.none')}
>
  <SignUpFields bind:sign_up />
</Collapsible>
