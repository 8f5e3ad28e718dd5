declare global {
  namespace App {
    interface PageState {
      /** The page that asked for a sign-in. It is not in the URL, where a link could plant another site. */
      return_to?: string;
    }
  }
}

export {};
