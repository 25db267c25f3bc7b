// Findings and differences, in a list and above a message.

const NOTICE_HEIGHT = 62; // as in lists.css

// Each notice has a `tone`, a `title`, a `frame` and a `text`.
function noticeList(box, notices, onSelect) {
  const row = ({ tone, title, frame, text }) =>
    titled(
      printable(text),
      element(
        "div.listed-notice",
        element("div", element(`.mark.${tone}`), element("b.grow", title), element(".key.mono", frame)),
        element("div.clamped", printable(text)),
      ),
    );
  const list = new VirtualList(box, row, onSelect, NOTICE_HEIGHT);
  list.show(notices);
  return list;
}

const noticeNode = ({ tone, title, text, more = "" }) =>
  element(
    `div.notice.${tone}`,
    element(`.mark.${tone}`),
    element("b", title),
    " ",
    printable(text),
    element(".key", more),
  );
