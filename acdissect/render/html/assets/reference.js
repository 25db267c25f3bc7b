// The protocol reference's entry for a message, with the types and enums that it uses.

// The reference writes code between backticks.
const prose = (text) => text.split("`").map((part, index) => (index % 2 ? element("code", part) : part));

function factsNode(facts) {
  return element(
    "dl",
    facts.map(([name, value]) => value && [element("dt", name), element("dd", value)]),
  );
}

function entryNodes(entry, schema) {
  const row = ({ offset, size, field, type, notes, uses }) =>
    element(
      "tr",
      element("td.mono.key", offset === null ? "" : hexNumber(offset, 2)),
      element("td.mono.key", size),
      element("td.mono", field),
      element(
        "td",
        element("code", type),
        " ",
        prose(notes),
        uses.map((name) => usedNode(name, schema)),
      ),
    );
  const heading = element(
    "tr",
    ["Offset", "Size", "Field", "Type and notes"].map((text) => element("th", text)),
  );
  return [
    element("p", prose(entry.summary)),
    factsNode(Object.entries(entry.facts)),
    entry.rows.length > 0 && element("table", heading, entry.rows.map(row)),
    entry.sections.map(([title, items]) => [
      element("h3", title),
      element(
        "ul",
        items.map((item) => element("li", prose(item))),
      ),
    ]),
  ];
}

// Filled when first opened: some enums have a thousand values.
function usedNode(name, schema) {
  const type = schema.types.get(name);
  if (type?.codec) return null;
  const details = element("details", element("summary", shortName(name)));
  const values = () =>
    factsNode(
      [...schema.enums.get(name).names].map(([number, text]) => [
        `${number} (${number < 0 ? "-" : ""}${hexNumber(number < 0 ? -number : number)})`,
        text,
      ]),
    );
  details.addEventListener(
    "toggle",
    () => details.append(element("div", type ? entryNodes(type.entry, schema) : values())),
    { once: true },
  );
  return details;
}
