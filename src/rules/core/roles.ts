/** The roles run from least to most trusted. Each may do all that the ones before it may. */
export const ROLES = ['viewer', 'cashier', 'floor', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export function mayAct(role: Role, least: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(least);
}
