function bare(text: string): string {
  return text.replace(/[\s-]/g, '').toUpperCase();
}

/** Says whether some text, such as a line of a bank statement, has a reference in it. Banks change case and spacing. */
export function quotesReference(text: string, reference: string | undefined): boolean {
  return reference !== undefined && bare(text).includes(bare(reference));
}
