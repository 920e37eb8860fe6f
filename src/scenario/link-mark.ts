/** How a link's fragment begins. It stands alone so that the page can know one without loading the means to read it. */
export const LINK_MARK = '#run=';
