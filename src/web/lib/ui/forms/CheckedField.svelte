<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { z } from 'zod';
  import { t } from '#lib/text/staff.ts';
  import { messageOfIssue } from '#rules/core/schema-messages.ts';
  import TextField from './TextField.svelte';

  /** The schema is the one that the box will check the text against, so a fault shows at its field before it is sent. */
  let { schema, value = $bindable(), ...field }: ComponentProps<typeof TextField> & { schema: z.ZodType } = $props();

  let is_typing = $state(false);
  const issue = $derived(value ? schema.safeParse(value).error?.issues[0] : undefined);
  const fault = $derived(issue ? t('invalid.as_sentence', { reason: messageOfIssue(issue) }) : '');
</script>

<TextField
  {...field}
  error={is_typing ? '' : fault}
  oninput={() => (is_typing = true)}
  onblur={() => (is_typing = false)}
  oninvalid={() => (is_typing = false)}
  {@attach (input: HTMLInputElement) => input.setCustomValidity(fault)}
  bind:value
/>
