// A feature that is listed here may be used, although a floor lacks it. Each covers the features below it in MDN's data.

/** The code tests for each of these before it uses it, or can never reach it. */
export const OPTIONAL_IN_SCRIPTS: string[] = [
  // Felt does without these where they are missing.
  'api.BeforeInstallPromptEvent',
  'api.Clipboard.readText',
  'api.Document.fullscreenElement',
  'api.Document.fullscreenEnabled',
  'api.Element.requestFullscreen',
  'api.Navigator.audioSession',
  'api.Navigator.canShare',
  'api.Navigator.share',
  'api.Navigator.userActivation',
  'api.Navigator.vibrate',
  'api.Navigator.wakeLock',
  // A browser with no PushManager is offered no notifications. The check takes that one's methods for a cookie store's.
  'api.CookieStoreManager.subscribe',
  'api.CookieStoreManager.unsubscribe',
  'api.Notification',
  'api.PushManager',
  'api.ServiceWorkerRegistration.showNotification',
  // Svelte and SvelteKit test for these.
  'api.Navigator.connection',
  'api.TrustedTypePolicyFactory.createPolicy',
  'api.trustedTypes',
  'javascript.builtins.Error.stackTraceLimit',
  // This is only the name of one of SvelteKit's own methods.
  'api.PresentationRequest.reconnect',
  // The QR decoder tests for this.
  'api.Scheduler.yield',
  // Zod tests for these.
  'api.URL.canParse_static',
  'javascript.builtins.Error.captureStackTrace',
  // SvelteKit's devalue tests for these, and needs Temporal only for data from a SvelteKit server.
  'javascript.builtins.String.isWellFormed',
  'javascript.builtins.Temporal',
  'javascript.builtins.Uint8Array.fromBase64',
  'javascript.builtins.Uint8Array.toBase64',
];

export const OPTIONAL_IN_PLAIN_CLOCK: string[] = [
  // Felt tests for this.
  'api.Navigator.wakeLock',
  // FormatJS tests for the first two of these, and no message of the plain clock has a list.
  'javascript.builtins.Intl.Locale',
  'javascript.builtins.Object.fromEntries',
  'javascript.builtins.Intl.ListFormat',
];

/** A browser that drops one of these still shows a page that is whole and usable. */
export const OPTIONAL_IN_STYLES: string[] = [
  // These only matter with a mouse or a keyboard.
  'css.properties.cursor',
  'css.properties.resize',
  'css.properties.scrollbar-width',
  // These only make scrolling smoother.
  'css.properties.contain-intrinsic-height',
  'css.properties.content-visibility',
  'css.properties.overflow-anchor',
  'css.properties.overscroll-behavior',
  // Printing then takes its paper and margins from the dialog, and leaves out shading.
  'css.at-rules.page',
  'css.properties.print-color-adjust',
  'css.properties.size',
  // These are finishing touches: rounded corners, even lines, one tap to select, and the first of several fonts.
  'css.properties.font-family',
  'css.properties.overflow.clip',
  'css.properties.text-wrap',
  'css.properties.user-select',
];

/** A TV has no form controls to colour, and keeps its browser's own focus ring. */
export const OPTIONAL_ON_TVS: string[] = ['css.properties.color-scheme', 'css.selectors.focus-visible'];

/**
 * TVs load these classes with the rest of the app, but show no toasts, and have nothing that needs the others' flex gaps.
 * A component's class stands for all of that component's styles.
 */
export const CLASSES_UNUSED_ON_TVS: string[] = ['spare', 'host', 'toast', 'instead', 'lines', 'notice', 'row'];
