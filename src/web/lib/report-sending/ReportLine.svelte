<!-- Shows one report, what has become of it, and the way to take it back. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Info from '@lucide/svelte/icons/info';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { connection } from '#lib/api/connection.svelte.ts';
  import { t, textOf } from '#lib/text/public.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { Icon } from '#lib/ui/icon.ts';
  import { settle } from '#lib/ui/toasts/settle.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import type { Tone } from '#lib/ui/tone.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { ReportSender } from './report-sender.svelte.ts';
  import { hasFailed, type ReportStatus, type ShownReport } from './shown-report.ts';

  interface Props {
    report: ShownReport;
    title: string;
    sender: ReportSender;
    /** Asks the box to take back the report with this id. */
    withdraw: (report_id: string) => Promise<object>;
    /** With this, the line is a warning that stays until it has been read. */
    onread?: () => void;
  }

  let { report, title, sender, withdraw, onread }: Props = $props();

  const LOOKS: Record<ReportStatus | 'changed', [Tone, Icon]> = {
    unsent: ['danger', WifiOff],
    sent: ['warning', Hourglass],
    waiting: ['warning', Hourglass],
    accepted: ['accent', CircleCheck],
    changed: ['warning', Info],
    refused: ['danger', CircleAlert],
    given_up: ['danger', CircleAlert],
    dismissed: ['danger', CircleAlert],
    stale: ['quiet', Info],
    withdrawn: ['quiet', Info],
    replaced: ['quiet', Info],
  };

  const toasts = useToasts();
  const { id, kind, status, why, is_changed } = $derived(report);
  const is_on_its_way = $derived(status === 'sent' || (status === 'unsent' && !connection.is_down));
  const [tone, Glyph] = $derived(LOOKS[is_on_its_way ? 'sent' : is_changed ? 'changed' : status]);
  const fate = $derived.by(() => {
    if (is_on_its_way) return t(status === 'sent' ? 'sent_report.sent' : 'sent_report.sending');
    if (status === 'accepted' && kind === 'floor') return t('sent_report.floor_is_coming');
    return t(is_changed ? 'sent_report.changed' : `sent_report.${status}`);
  });

  async function takeBack(): Promise<void> {
    const reply = await withdraw(id);
    if (reply instanceof Refusal) toasts.show('error', textOf(reply.message));
  }
</script>

<li class="row" data-tone={tone}>
  <Glyph size={22} color="var(--tone)" aria-hidden="true" />
  <div class="grow wrap">
    <strong class={{ struck: is_changed }}>{title}</strong>
    <p class="small toned">{fate} {why}</p>
  </div>
  <!-- The button appears where Send has just been. -->
  {#if status === 'waiting'}
    <div {@attach settle}><Button onclick={takeBack}>{t('sent_report.take_back')}</Button></div>
  {:else if status === 'unsent' && !is_on_its_way}
    <div {@attach settle}><Button onclick={() => sender.remove(id)}>{t('sent_report.take_back')}</Button></div>
  {:else if hasFailed(report) || onread}
    <div {@attach settle}>
      <Button onclick={() => (hasFailed(report) ? sender.remove(id) : onread?.())}>{t('phone.got_it')}</Button>
    </div>
  {/if}
</li>

<style>
  li {
    min-height: 52px;
  }
  strong {
    display: block;
    font-weight: 650;
    line-height: 1.2;
  }
  .struck {
    text-decoration: line-through;
  }
  div:not(.grow) {
    font-size: var(--text-small);
  }
</style>
