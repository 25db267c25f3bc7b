// Values and one-line summaries as elements.

const TEXT_LIMIT = 160;
const ITEM_LIMIT = 6;

// A click on it reaches the page as an "object" event.
function objectLink(id, object, place, withName = true) {
  const name = withName && object?.name;
  const link = element(
    "a.object",
    name && element(".object-name", printable(name)),
    name && " ",
    element(".id", idText(id)),
  );
  Object.assign(link, { role: "link", tabIndex: 0 });
  link.addEventListener("keydown", (event) => event.key === "Enter" && link.click());
  link.addEventListener("click", () => {
    const detail = { id: id >>> 0, session: place.session, frame: place.frame };
    // Later, so that the row around the link is selected first.
    setTimeout(() => document.dispatchEvent(new CustomEvent("object", { detail })));
  });
  return titled("Show all about this object", link);
}

function valueClass({ field, value, kind }) {
  if (field.enum || field.flags || typeof value === "boolean") return "word";
  return typeof value === "string" && kind !== "bytes" ? "text" : "number";
}

// Any span in one line. `said` is the text elsewhere on that line, where a name need not stand twice.
function valueNodes(span, message, said = [], limit = TEXT_LIMIT) {
  if (span.isList) return listNodes(span.children, message, said, true);
  if (span.children) {
    const geometry = geometryText(span);
    if (geometry) return element(".number", geometry);
    const members = span.children.filter((one) => one.children || one.value !== null);
    return members.map((one, index) => [
      index > 0 && " ",
      element(".key", `${one.label}=`),
      nested(one, message, said),
    ]);
  }
  if (span.role === "object_id" && span.number) {
    const object = message.object(span.number);
    return objectLink(span.number, object, message, !said.includes(object?.name));
  }
  return element(`.${valueClass(span)}`, valueText(span, limit));
}

function nested(span, message, said) {
  const nodes = valueNodes(span, message, said);
  return span.type && Array.isArray(nodes) ? ["(", nodes, ")"] : nodes;
}

function listNodes(spans, message, said, inBrackets = spans.length > 1) {
  const items = spans
    .slice(0, ITEM_LIMIT)
    .map((one, index) => [index > 0 && ", ", nested(one, message, said)]);
  if (spans.length > ITEM_LIMIT) items.push(element(".key", `, +${spans.length - ITEM_LIMIT} more`));
  return inBrackets ? ["[", items, "]"] : items;
}

// The few values that matter, and what went wrong.
function summaryNodes(message) {
  const reached = message.kind.brief.map(([label, path]) => [label, message.body.follow(path)]);
  const said = reached.flatMap(([, spans]) => spans.slice(0, ITEM_LIMIT).map((span) => span.value));
  return [
    message.problem && element(".badge.error", message.problem.status),
    message.duplicate && element(".badge", "duplicate"),
    reached.map(
      ([label, spans]) =>
        spans.length > 0 && [element(".key", `${label}=`), listNodes(spans, message, said), " "],
    ),
  ];
}

// The part before the underscore is the same for many types, so it steps back.
function nameNodes(label) {
  const cut = label.indexOf("_") + 1;
  return [element(".domain", label.slice(0, cut)), label.slice(cut)];
}

function directionNode(direction) {
  const title = direction === "c2s" ? "Client to server" : "Server to client";
  return titled(title, element(`.direction.${direction}`, direction));
}
