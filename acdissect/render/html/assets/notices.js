// Findings and differences, in a list and above a message.

const NOTICE_HEIGHT = 62; // as in lists.css

// A notice has a `tone`, a `title`, a `frame` and a `text`. `lead` may have elements to put before the text.
const listedNotice = ({ tone, title, frame, text, lead }) =>
  titled(
    printable(text),
    element(
      "div.listed-notice",
      element("div", element(`.mark.${tone}`), element("b.grow", title), element(".key.mono", frame)),
      element("div.clamped", lead, printable(text)),
    ),
  );

const noticeNode = ({ tone, title, text, more = "" }) =>
  element(
    `div.notice.${tone}`,
    element(`.mark.${tone}`),
    title && [element("b", title), " "],
    printable(text),
    element(".key", more),
  );
