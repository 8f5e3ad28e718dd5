/** Safari has no vibration, and Chromium allows it only after a tap. */
export function buzz(): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([400, 150, 400]);
}
