// What the page of a comparison says in words: at its top, and above a pair of messages.

// `goTo` takes a row.
function causeNodes({ cause }, goTo) {
  if (!cause) return null;
  const frame = `frame ${cause.frame}`;
  return element(
    "div.cause",
    "After ",
    element(".mono", cause.text),
    " (",
    cause.row === null ? frame : button(".link", frame, "Go there", () => goTo(cause.row)),
    ")",
  );
}

// `first` is a replay's first divergence. `search` takes a query, and `pick` a difference.
function showOutcome({ outcome, facts, warnings, tally }, first, { search, pick }) {
  fill(byId("name"), outcome);
  showFacts(facts, warnings);
  const tallied = ([count, kind, direction, name]) => {
    const parts = [element("b", count), ` ${kind} ${direction} `, name];
    const query = `${kind} direction=${direction} type:${name}`;
    return name ? button(".link", parts, "List these", () => search(query)) : element("span", parts);
  };
  fill(byId("tally"), element("summary", "In all"), element("div", tally.map(tallied)));
  byId("tally").hidden = !tally.length;
  byId("first").hidden = !first;
  if (!first) return;
  const what = button(".link", `${first.group.kind} ${first.group.name}`, "Go there", () => pick(first));
  fill(
    byId("first"),
    element("b", "First divergence: "),
    what,
    " ",
    printable(first.text),
    causeNodes(first),
  );
}

// The differences of one row, of which a click picks one.
function differenceNodes(differences, picked, first, { goTo, pick }) {
  const node = (one) => {
    const { group, tone, text } = one;
    const { members } = group;
    const notice = noticeNode({
      tone,
      title: group.status === "new" ? group.kind : `${group.kind}, ${statusText(group)}`,
      text: group.kind === "queue" ? text.replace("queue: ", "") : text,
      more:
        members.length > 1
          ? ` (${countText(members.indexOf(one) + 1)} of ${countText(members.length)} alike)`
          : "",
    });
    if (one === first) notice.prepend(element(".badge.error", "First divergence"));
    notice.classList.toggle("picked", one === picked);
    notice.addEventListener("click", () => one !== picked && pick(one));
    return notice;
  };
  return {
    notices: differences.map(node),
    cause: differences.length > 0 && causeNodes(differences[0], goTo),
  };
}
