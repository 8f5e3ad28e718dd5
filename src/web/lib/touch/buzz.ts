/** Safari has no vibration, and Chromium allows it only after a tap. A browser that can't say is asked anyway. */
export function buzz(): void {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([400, 150, 400]);
}
