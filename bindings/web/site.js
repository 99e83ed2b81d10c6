// What `build` may change about the site.

/** Whether the site has one index of its maker's, in place of an English one for each length. */
export const HAS_ONE_INDEX = false;
