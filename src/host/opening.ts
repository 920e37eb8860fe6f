/** `ecotone serve` offers the run to open under this name, and adds a meta tag to the page to say that it does. */
export const OPENING_FILE = 'opening.msgpack';
export const OPENING_TAG = 'ecotone-opening';
