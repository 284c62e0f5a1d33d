// Under `earlyDraw`, a game asks after every move whether any pattern is still open. A move can
// close a pattern but never open one, so it saves time to begin where the last search succeeded.
// A search still goes once round all the patterns, so a bookmark never changes an answer.

/** The number of the line or pattern at which a search last succeeded. */
export interface Bookmark {
  position: number;
}

/** One game's bookmarks: one for each list of lines or patterns that it searches. */
export type Bookmarks = Map<object, Bookmark>;

/** The bookmark for a list. A search with no bookmarks begins at 0. */
export function bookmarkFor(list: object, bookmarks: Bookmarks | undefined): Bookmark {
  const bookmark = bookmarks?.get(list) ?? { position: 0 };
  bookmarks?.set(list, bookmark);
  return bookmark;
}
