<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { provideSheets, Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import OpenTillSheet from './OpenTillSheet.svelte';
  import WhichTillSheet from './WhichTillSheet.svelte';

  const session = useSession();
  const { till_prompt } = session;
  const Question = session.may('floor') ? WhichTillSheet : OpenTillSheet;

  // This sheet opens on top of the sale's own, and closing it must leave that one open, with all that was typed.
  const sheets = provideSheets(new Sheets(useToasts(), () => undefined));
  sheets.close = (): void => till_prompt.answer?.(false);
  beforeNavigate(() => sheets.close());
</script>

<Question ondone={() => till_prompt.answer?.(true)} />
