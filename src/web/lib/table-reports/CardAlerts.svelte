<script lang="ts">
  import { untrack } from 'svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { useReportAlerts, type Alert } from './report-alerts.ts';

  interface Props {
    cards: Alert[];
    /** An open sheet shows this, since it hides the cards. It is empty if nothing waits. */
    reminder: string;
  }

  let { cards, reminder }: Props = $props();

  const alerts = useReportAlerts();
  const toasts = useToasts();

  let announcement = $state('');
  $effect(() => {
    const waiting = cards;
    const newest = untrack(() => alerts.ringFor(waiting));
    if (newest || waiting.length === 0) announcement = newest?.text ?? '';
  });
  $effect(() => {
    toasts.reminder = reminder;
    return () => (toasts.reminder = '');
  });
</script>

<p class="unseen" aria-live="polite">{announcement}</p>
