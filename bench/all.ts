// One after the other, so that they never share the cores.
await import('./icm.ts');
await import('./players.ts');

export {};
