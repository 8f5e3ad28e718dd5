declare global {
  namespace App {
    interface PageState {
      /** The page that asked for a sign-in. It is not in the URL, where a link could plant another site. */
      return_to?: string;
      /** The player whose card was scanned, and whose buy-in should open. */
      buy_in_id?: string;
    }
  }
}

export {};
