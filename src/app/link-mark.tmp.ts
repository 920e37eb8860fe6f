export const LINK_MARK = '#run=';
