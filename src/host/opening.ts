/** `ecotone serve` offers the run to open under this name, and adds a meta tag to the page to say that it does. */
export const OPENING_FILE = 'opening.msgpack';
export const OPENING_TAG = 'ecotone-opening';

/** While it follows a scenario's files it adds this meta tag too, and offers the two routes below. */
export const WATCHING_TAG = 'ecotone-watching';
/** With it comes this one, whose content tells the file from any other. */
export const WATCHED_FILE_TAG = 'ecotone-watched-file';
/** The last sound version, packed, with its text and without a run. */
export const WATCHED_FILE = 'watched.msgpack';
/** Server-sent events, one at each save. */
export const WATCH_EVENTS = 'watched.events';
/** There is a new version to fetch. */
export const CHANGED_EVENT = 'changed';
/** Its data is the problems' text as a JSON string. It is also sent on connecting, while the files have any. */
export const PROBLEMS_EVENT = 'problems';

export const USUAL_PORT = 4270;
export const USUAL_PAGE = `http://127.0.0.1:${USUAL_PORT}/`;
