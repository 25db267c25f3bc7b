// All that the capture tells of one object.

const MOST_HELD_SHOWN = 200;

// `object` may have no more than an id and a session. `goTo` takes a frame.
function objectCard(object, messages, session, goTo) {
  const details = JSON.parse(object.details ?? "{}");
  const place = { session: object.session, frame: object.deleted_frame ?? Infinity };
  const link = (id) => id && objectLink(id, messages.objectAt(id, place.session, place.frame), place);
  const frame = (number) => number && button(".link", `frame ${number}`, "Go there", () => goTo(number));
  const position = (text) =>
    text &&
    button(".link.mono", text, "Copy as @teleloc", () =>
      copy(`@teleloc ${text}`, "the position as @teleloc"),
    );
  const section = (title, facts) =>
    facts?.length > 0 && [
      element("h3", title),
      factsNode(facts.map(([name, text]) => [name, printable(text)])),
    ];
  const held = (title, key) => {
    const items = messages.objects.filter(
      (one) => one[key] === object.id && one.session === object.session && !one.deleted_frame,
    );
    const shown = items.slice(0, MOST_HELD_SHOWN).map((one) => element("div", link(one.id)));
    return items.length > 0 && [element("h3", `${title} (${items.length})`), shown];
  };
  const others = (messages.lifetimes.get(objectKey(object.id, object.session)) ?? []).filter(
    (one) => one !== object,
  );
  const other = (one) =>
    element(
      "div",
      objectLink(one.id, one, { session: one.session, frame: one.first_frame }),
      element(".key", ` from frame ${one.first_frame}`),
    );
  return [
    element("h2", printable(object.name ?? "Unnamed object")),
    factsNode([
      ["Id", button(".link.mono", idText(object.id), "Copy", () => copy(idText(object.id), "the id"))],
      ["Seen in", session],
      ["Kind", object.kind],
      ["Weenie class", object.class_id],
      ["Created", frame(object.created_frame) ?? "not in this capture"],
      ["Appraised", frame(object.appraised_frame)],
      ["Deleted", frame(object.deleted_frame)],
      ["Inside", link(object.container_id)],
      ["Wielded by", link(object.wielder_id)],
      ["First seen at", details.first_position !== details.position && position(details.first_position)],
      ["Last seen at", position(details.position)],
    ]),
    section("Properties, as last seen", details.properties),
    section("Appraisal", details.profiles),
    held("Wields", "wielder_id"),
    held("Holds", "container_id"),
    others.length > 0 && [element("h3", "Others with this id"), others.slice(0, MOST_HELD_SHOWN).map(other)],
  ];
}
