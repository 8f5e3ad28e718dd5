/** Says whether this page came from the guest port, which marks its pages, and has no staff pages and no `GET /box`. */
export function isOnGuestPort(): boolean {
  return document.documentElement.hasAttribute('data-guest-port');
}
