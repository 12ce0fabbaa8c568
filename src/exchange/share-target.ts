// Where the service worker leaves what another app has shared, for the page to collect.
export const SHARED_CACHE = 'adjutant-shared';
/** Relative, so that copies of the app under different paths keep theirs apart. */
export const SHARED_KEY = 'shared-file';
export const NAME_HEADER = 'x-file-name';
