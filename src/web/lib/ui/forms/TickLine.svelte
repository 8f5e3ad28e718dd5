<script lang="ts">
  import Choice from '#lib/ui/forms/Choice.svelte';

  interface Props {
    title: string;
    detail?: string;
    figure?: string;
    disabled?: boolean;
    is_ticked: boolean;
  }

  let { is_ticked = $bindable(), ...line }: Props = $props();
</script>

<Choice ticks bare {...line} chosen={is_ticked} onclick={() => (is_ticked = !is_ticked)} />
